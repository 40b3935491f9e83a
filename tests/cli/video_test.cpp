#include <webp/decode.h>

#include "tests/support/check.hpp"
#include "tests/support/ffmpeg.hpp"

namespace hazumi::test {

namespace {

int field_at(const std::string& bytes, size_t at, int size) {
  int value = 0;
  for (int i = 0; i < size; ++i) value |= static_cast<uint8_t>(bytes[at + i]) << 8 * i;
  return value;
}

/// Debian's ffmpeg cannot read an animated WebP, so each frame is given to libwebp.
std::vector<DecodedFrame> decode_webp(const std::string& bytes) {
  REQUIRE(field_at(bytes, 4, 4) + 8 == std::ssize(bytes));
  Image canvas(field_at(bytes, 24, 3) + 1, field_at(bytes, 27, 3) + 1);
  std::vector<DecodedFrame> frames;
  for (size_t at = 44; at < bytes.size(); at += 8 + field_at(bytes, at + 4, 4)) {
    REQUIRE(bytes.substr(at, 4) == "ANMF");
    const Rect area = Rect::sized(2 * field_at(bytes, at + 8, 3), 2 * field_at(bytes, at + 11, 3),
                                  field_at(bytes, at + 14, 3) + 1, field_at(bytes, at + 17, 3) + 1);
    const std::vector<uint8_t> chunk(bytes.data() + at + 24,
                                     bytes.data() + at + 8 + field_at(bytes, at + 4, 4));
    const int stride = 4 * canvas.width();
    REQUIRE(WebPDecodeRGBAInto(chunk.data(), chunk.size(), &canvas.row(area.top, area).front().r,
                               stride * (area.height() - 1) + 4 * area.width(), stride) != nullptr);
    frames.push_back({canvas, field_at(bytes, at + 20, 3) / 1000.0});
  }
  return frames;
}

}  // namespace

TEST_CASE("a WebP has the pixels of the PNG files and their time") {
  for (const std::string scene :
       {"showcase", "player --set scene.background=transparent --crop 1,1,333,301"}) {
    const Sandbox box;
    box.ok("hazumi render " + scene + " --to 60 -o a.webp -o f/");
    const std::vector<DecodedFrame> frames = decode_webp(box.read("a.webp"));
    CHECK_THAT(total_seconds(frames), near(1));
    int tick = 0;
    for (const std::string& name : box.files("f")) {
      CHECK(frame_at(frames, (tick++ + 0.5) / 60) == box.image("f/" + name));
    }
    CHECK(tick == 60);
  }
}

TEST_CASE("a video of any size keeps its colours and says what they are") {
  for (const std::string name : {"a.mp4", "a.webm"}) {
    const Sandbox box;
    box.ok("hazumi render ball --to 30 --crop 0,0,101,51 --set 'scene.background=#d04020' -o " +
           name);
    CHECK(box.files() == std::vector{name});
    CHECK(box.ok("ffprobe -v error -count_frames -show_entries "
                 "stream=width,height,color_space,nb_read_frames -of csv=p=0 " +
                 name) == "102,52,bt709,30\n");
    box.ok("ffmpeg -v error -i " + name + " -frames:v 1 first.png");
    const Color corner = box.image("first.png").row(51, {0, 0, 102, 52}).back();
    CHECK(std::abs(corner.r - 0xd0) + std::abs(corner.g - 0x40) + std::abs(corner.b - 0x20) < 9);
  }
  const Sandbox box;
  CHECK_THAT(box.refusal("own=$(command -v hazumi); PATH=/nowhere $own render ball -o f/ -o a.mp4"),
             has("needs ffmpeg"));
}

}  // namespace hazumi::test
