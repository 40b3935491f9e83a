#include <set>

#include "raster/codec/gif_encoder.hpp"
#include "raster/draw/font.hpp"
#include "raster/draw/text.hpp"
#include "raster/output/gif_clock.hpp"
#include "tests/support/check.hpp"
#include "tests/support/ffmpeg.hpp"
#include "tests/support/pictures.hpp"

namespace hazumi::test {

TEST_CASE("GIF delays are never under 2 and add up to the true length") {
  for (int fps = 1; fps <= 250; ++fps) {
    for (const Ticks ticks : {Ticks{1, 1}, Ticks{1, 7}, Ticks{1, 240}, Ticks{5, 300, 3}}) {
      const GifClock clock({ticks, fps});
      int64_t total = 0;
      int64_t shortest = 100'000;
      for (int i = 0; i < ticks.count(); ++i) {
        if (!clock.shows(i)) continue;
        total += clock.delay(i);
        shortest = std::min(shortest, clock.delay(i));
      }
      REQUIRE(shortest >= 2);
      REQUIRE_THAT(total, near(std::max(2.0, 100.0 * ticks.count() * ticks.every / fps), 0.5));
    }
  }
}

TEST_CASE("random frames of up to 255 colours come back from a GIF") {
  Random random(9);
  for (const int count : {1, 3, 20, 255}) {
    std::vector<Image> images;
    Histogram histogram;
    Image image(150, 90);
    for (int frame = 0; frame < 12; ++frame) {
      const Rect block = frame % 5 == 0 ? image.bounds()
                                        : Rect::sized(random.below(100), random.below(50), 50, 40);
      for (int y = block.top; y < block.bottom; ++y) {
        for (Color& pixel : image.row(y, block)) {
          const int pick = random.below(count + frame % 2);
          pixel = pick == count ? colors::transparent : rgb(0x010101 * pick);
        }
      }
      histogram.add(images.emplace_back(image), image.bounds());
    }
    const Sandbox box;
    const Palette palette(histogram);
    OutputFile file(box.path("a.gif"));
    GifEncoder encoder(file, 150, 90, palette, 0);
    std::vector<uint8_t> indices(image.pixels().size());
    for (const Image& each : images) {
      REQUIRE(palette.map(each.pixels(), indices.data()));
      encoder.add(each.bounds(), indices.data(), 10);
    }
    encoder.finish();
    file.commit();
    const std::vector<DecodedFrame> frames = decode_with_ffmpeg(box, "a.gif");
    for (size_t i = 0; i < images.size(); ++i) {
      REQUIRE(levels_apart(frame_at(frames, 0.1 * i + 0.05), images[i]) == 0);
    }
  }
}

TEST_CASE("a palette for very many colours stays near each of them") {
  Image gradient(512, 512);
  for (int i = 0; i < 512 * 512; ++i) {
    gradient.pixels()[i] =
        rgb((i % 512 / 2) << 16 | (i / 512 / 2) << 8 | i % 2 | (i / 512 % 2) << 1);
  }
  Histogram histogram;
  histogram.add(gradient, gradient.bounds());
  CHECK(histogram.counts.size() == 128 * 128 * 2);
  const Palette palette(histogram);
  std::vector<uint8_t> indices(gradient.pixels().size());
  palette.map(gradient.pixels(), indices.data());
  Image mapped = gradient;
  for (size_t i = 0; i < indices.size(); ++i) {
    mapped.pixels()[i] = rgb(palette.colors()[indices[i]]);
  }
  CHECK(levels_apart(mapped, gradient) <= 16);
}

TEST_CASE("every printable ASCII character has a glyph of its own") {
  std::vector<Image> seen;
  for (char32_t c = '!'; c <= '~'; ++c) {
    REQUIRE(font::find_glyph(c));
    const Image glyph = font::atlas().cropped(*font::find_glyph(c));
    CHECK(std::ranges::count(seen, glyph) == 0);
    seen.push_back(glyph);
  }
}

TEST_CASE("text wraps between words and within long ones") {
  CHECK(wrap_text("AA BB CCCCCCC\nD", text_width("AA BB"), text_width) ==
        std::vector<std::string>{"AA BB", "CCCC", "CCC", "D"});
}

}  // namespace hazumi::test
