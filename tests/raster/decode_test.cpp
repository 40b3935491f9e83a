#include <fmt/format.h>

#include "raster/codec/any_decoder.hpp"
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
  // Scaling gives the 16-bit samples low bytes of their own.
  box.ok(
      "for f in none sub up avg paeth mixed; do for kind in rgb48be rgba64be; do echo -vf "
      "format=$kind,scale=300:399,scale=301:400 -pred $f $kind-$f.png; done; done | "
      "xargs ffmpeg -v error -i in.png");
  REQUIRE(box.files().size() == 25);
  for (const std::string& name : box.files()) {
    const std::string bytes = box.read(name);
    Image fast(301, 400);
    Image general(301, 400);
    REQUIRE(decode_common_png(read_png_outline(bytes), fast));
    decode_any_png(read_png_outline(bytes), general);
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

TEST_CASE("no number of ancillary chunks and no fault in one changes the pixels") {
  const Sandbox box;
  box.write("in.png", cell_strip(3, 4));
  const std::string file = box.ok("ffmpeg -v error -i in.png -pix_fmt pal8 a.png && cat a.png");
  for (const char* type : {"tEXt", "zTXt", "iTXt", "sPLT", "iCCP", "eXIf", "prIv"}) {
    std::string noted = file.substr(0, 33);
    for (int i = 0; i < 1200; ++i) append_png_chunk(noted, type, std::string("a\0\0b", 4));
    CHECK(decode_png(noted + file.substr(33)) == decode_png(file));
  }
}

TEST_CASE("a PNG whose acTL comes after its image data is a still") {
  const std::string file = Sandbox().ok("hazumi render ball --to 3 -o a.apng && cat a.apng");
  std::vector<PngChunk> chunks = read_png_outline(file).chunks;
  REQUIRE(chunks[1].type == "acTL");
  std::rotate(&chunks[1], &chunks[2], &chunks[4]);
  std::string late(png_signature);
  for (const PngChunk& chunk : chunks) append_png_chunk(late, chunk.type, chunk.data);
  const auto reader = read_frames(late);
  Image screen;
  REQUIRE(reader->next(screen));
  CHECK(screen == decode_png(file));
  CHECK(!reader->seconds);
  CHECK(!reader->next(screen));
}

TEST_CASE("a GIF may loop by ANIMEXTS and restore by disposal 4 and have stray zeros") {
  using namespace std::string_literals;
  const auto dot = [](char x, char disposal, char index) {
    return "\x21\xF9\x04"s + char(disposal << 2) + "\x0A\0\0\0,"s + x + "\0\0\0\1\0\1\0\0\2\2"s +
           char(0x44 | index << 3) + "\1\0"s;
  };
  const std::string file =
      "GIF89a\2\0\1\0\x80\0\0\0\0\0\xFF\xFF\xFF"s
      "\x21\xFF\x0B"
      "ANIMEXTS1.0\3\1\2\0\0"s +
      dot(0, 1, 0) + dot(0, 4, 1) + '\0' + dot(1, 1, 1) + ";";
  const auto reader = read_frames(file);
  Image screen;
  for (const Color first : {rgb(0), colors::white, rgb(0)}) {
    REQUIRE(reader->next(screen));
    CHECK(screen.at(0, 0) == first);
  }
  CHECK(screen.at(1, 0) == colors::white);
  CHECK(reader->plays == 3);
  CHECK(!reader->next(screen));
  for (size_t size = 4; size < file.size(); ++size) {
    const auto read_all = [&] {
      const auto cut = read_frames(std::string_view(file).substr(0, size));
      while (cut->next(screen)) continue;
    };
    REQUIRE_THAT(error_of(read_all), has("cut off"));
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

TEST_CASE("JPEG and WebP files read as ffmpeg reads them") {
  const Sandbox box;
  box.ok(R"(ffmpeg -v error -f lavfi -i testsrc2=s=75x43 -frames 1 -pix_fmt rgb24 source.png
    ffmpeg -v error -i source.png -pix_fmt yuvj444p a.jpg -lossless 1 a.webp
    ffmpeg -v error -i a.jpg jpeg.png)");
  const auto pixels = [&](const std::string& name) { return decode_any(box.read(name)); };
  CHECK(levels_apart(pixels("a.jpg"), pixels("jpeg.png")) <= 3);
  CHECK(levels_apart(pixels("a.webp"), pixels("source.png")) == 0);

  const std::string whole = box.read("a.jpg");
  const size_t scan = whole.find("\xFF\xDA");
  CHECK(levels_apart(decode_any(std::string(whole).insert(scan, "stray")), pixels("a.jpg")) == 0);
  CHECK_THAT(error_of([&] { decode_any(whole.substr(0, scan)); }), has("JPEG"));
  const std::string too_many_codes = "\xFF\xD8\xFF\xC4\x10\x03\x10" + std::string(4'096, '\xFE');
  CHECK_THAT(error_of([&] { decode_any(too_many_codes); }), has("damaged"));
}

}  // namespace hazumi::test
