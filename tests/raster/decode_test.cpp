#include <fmt/format.h>

#include "raster/codec/frame_reader.hpp"
#include "raster/codec/png_decoder.hpp"
#include "raster/codec/png_fast_decoder.hpp"
#include "tests/support/check.hpp"
#include "tests/support/ffmpeg.hpp"
#include "tests/support/pictures.hpp"

namespace hazumi::test {

TEST_CASE("the fast PNG path reads every filter as the general one does") {
  const Sandbox box;
  Random random(6);
  Image image = random_image(random, 301, 400);
  image.fill({0, 50, 301, 90}, colors::paper);
  image.fill({40, 0, 200, 300}, colors::ink);
  box.write("in.png", image);
  box.ok(
      "for f in none sub up avg paeth mixed; do echo -pred $f -pix_fmt rgb24 rgb-$f.png -pred $f "
      "rgba-$f.png; done | xargs ffmpeg -v error -i in.png");
  REQUIRE(box.files().size() == 13);
  for (const std::string& name : box.files()) {
    const std::string bytes = box.read(name);
    Image fast(301, 400);
    Image general(301, 400);
    REQUIRE(decode_common_png(read_png_outline(bytes), fast));
    decode_any_png(bytes, general);
    CHECK(fast == general);
  }
}

TEST_CASE("damage under good checksums is still found") {
  const std::string file =
      Sandbox().ok("hazumi render ball --crop 0,300,90,60 --at 20 -o a.png && cat a.png");
  const PngOutline outline = read_png_outline(file);
  const std::string data(outline.chunks[1].data);
  for (const std::string& damaged :
       {data.substr(0, data.size() / 2), data.substr(0, data.size() - 1) + '?'}) {
    std::string bytes = file.substr(0, 33);
    append_png_chunk(bytes, "IDAT", damaged);
    append_png_chunk(bytes, "IEND", "");
    CHECK_THAT(error_of([&] { decode_png(bytes); }), has("damaged PNG"));
  }
}

TEST_CASE("animations read as ffmpeg reads them whoever made them") {
  const Sandbox box;
  box.ok(
      R"(hazumi render player --to 90 --set scene.background=transparent --crop 300,190,300,82 -o ours.gif -o ours.apng
    ffmpeg -v error -f lavfi -i testsrc2=s=160x120:r=10:d=1 theirs.gif -pix_fmt rgba theirs.apng -pix_fmt gray grey.apng
    ffmpeg -v error -i ours.apng blended.apng)");
  for (const std::string& name : box.files()) {
    INFO(name);
    const std::string bytes = box.read(name);
    const auto reader = read_frames(bytes);
    Image screen;
    for (const DecodedFrame& frame : decode_with_ffmpeg(box, name)) {
      REQUIRE(reader->next(screen));
      REQUIRE(levels_apart(screen, frame.image) == 0);
      REQUIRE_THAT(*reader->seconds, near(frame.seconds, 1e-4));
    }
    CHECK(!reader->next(screen));
  }
}

}  // namespace hazumi::test
