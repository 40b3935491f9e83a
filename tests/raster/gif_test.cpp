#include <map>
#include <set>

#include "raster/codec/gif_encoder.hpp"
#include "raster/output/gif_clock.hpp"
#include "raster/sprite/pixel_font.hpp"
#include "raster/sprite/pixel_text.hpp"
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

namespace {

/// Writes the images as a.gif, and returns what a viewer shows of each.
std::vector<Image> through_a_gif(const Sandbox& box, const std::vector<Image>& images,
                                 const GifEncoder::Options& options = {}) {
  OutputFile file(box.path("a.gif"));
  GifEncoder encoder(file, images.front().bounds(), options);
  for (const Image& image : images) {
    GifFrame frame(image, image.bounds(), true);
    encoder.add(frame, 10);
  }
  encoder.finish();
  file.commit();
  const std::vector<DecodedFrame> frames = decode_with_ffmpeg(box, "a.gif");
  std::vector<Image> shown;
  for (size_t i = 0; i < images.size(); ++i) shown.push_back(frame_at(frames, 0.1 * i + 0.05));
  return shown;
}

/// Thousands of colours, none of them bright.
Image dusk() {
  Image image(256, 128);
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      image.at(x, y) = rgb(x / 2 << 16 | y << 8 | (x + y) / 4);
    }
  }
  return image;
}

}  // namespace

TEST_CASE("random frames of up to 255 colours come back from a GIF") {
  Random random(9);
  for (const int count : {1, 3, 20, 255}) {
    std::vector<Image> images;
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
      images.push_back(image);
    }
    const std::vector<Image> shown = through_a_gif(Sandbox(), images);
    for (size_t i = 0; i < images.size(); ++i) REQUIRE(levels_apart(shown[i], images[i]) == 0);
  }
}

namespace {

/// The image data of a GIF, made a pixel at a time.
std::string plain_lzw(const std::vector<uint8_t>& indices, int bits) {
  const int clear_code = 1 << bits;
  std::map<std::pair<int, int>, int> known;
  std::vector<bool> stream;
  int width = bits + 1;
  const auto next_code = [&] { return clear_code + 2 + static_cast<int>(known.size()); };
  const auto put = [&](int code) {
    for (int bit = 0; bit < width; ++bit) stream.push_back((code >> bit & 1) != 0);
    if (code != clear_code && next_code() == 1 << width && width < 12) ++width;
  };
  put(clear_code);
  int code = indices.front();
  for (const int index : std::span(indices).subspan(1)) {
    if (const auto found = known.find({code, index}); found != known.end()) {
      code = found->second;
      continue;
    }
    put(code);
    if (next_code() < 4096) {
      known.emplace(std::pair{code, index}, next_code());
    } else {
      put(clear_code);
      known.clear();
      width = bits + 1;
    }
    code = index;
  }
  put(code);
  put(clear_code + 1);
  std::string bytes((stream.size() + 7) / 8, '\0');
  for (size_t i = 0; i < stream.size(); ++i) bytes[i / 8] |= stream[i] ? 1 << i % 8 : 0;
  std::string data{static_cast<char>(bits)};
  for (size_t at = 0; at < bytes.size(); at += 255) {
    const std::string block = bytes.substr(at, 255);
    data += static_cast<char>(block.size()) + block;
  }
  return data + '\0';
}

}  // namespace

TEST_CASE("LZW a run at a time gives the bytes of LZW a pixel at a time") {
  Random random(3);
  LzwEncoder encoder;
  for (int round = 0; round < 40; ++round) {
    const int bits = 2 + round % 7;
    std::vector<uint8_t> indices{static_cast<uint8_t>((1 << bits) - 1)};
    while (indices.size() < 40'000) {
      indices.insert(indices.end(), 1 + random.below(1 << round % 13), random.below(1 << bits));
    }
    std::string data;
    encoder.encode(data, indices, std::vector<uint8_t>(indices.size()));
    REQUIRE((data == plain_lzw(indices, bits)));
  }
}

namespace {

/// A sketch that has a new colour on each tick. The 256th is far from all the others.
struct Reddening : Sandbox {
  Reddening() {
    write("a.js",
          "export default (c) => { let t = 0; return () => { "
          "c.fillStyle = t < 255 ? `rgb(${t++},9,9)` : '#0f0'; "
          "c.fillRect(0, 0, 640, 360); }; };");
  }

  const std::string render = "hazumi render a.js --set scene.fps=50 --crop 0,0,8,8 -o a.apng ";
};

}  // namespace

TEST_CASE("a GIF goes whole through a pipe, though a 256th colour comes late") {
  const Reddening box;
  box.ok("mkfifo pipe.gif; cat pipe.gif >b.gif & " + box.render +
         "--to 256 -o pipe.gif -o a.gif && wait && cmp a.gif b.gif");
}

TEST_CASE("a GIF is exact with 255 colours, and whole if a 256th comes late") {
  const Reddening box;
  box.ok(box.render + "--to 255 -o a.gif && hazumi diff a.gif a.apng");
  box.ok(box.render + "--to 256 -o b.gif");
  CHECK(decode_with_ffmpeg(box, "b.gif").back().image == Image(8, 8, rgb(0x00ff00)));
}

TEST_CASE("a GIF keeps its one palette while new colours are within a level of those in it") {
  std::vector<Image> images(40, Image(16, 16));
  for (int frame = 0; frame < 40; ++frame) {
    for (int i = 0; i < 256; ++i) {
      images[frame].at(i % 16, i / 16) = rgb((i + 7 * frame) % 255 << 16 | frame % 2);
    }
  }
  const Sandbox box;
  const std::vector<Image> shown = through_a_gif(box, images);
  for (size_t i = 0; i < images.size(); ++i) REQUIRE(levels_apart(shown[i], images[i]) <= 1);
  CHECK(box.read("a.gif").size() < 400 * images.size());  // a palette for each would take 768

  const std::vector<Image> exact = through_a_gif(box, images, {.quality = 100});
  for (size_t i = 0; i < images.size(); ++i) REQUIRE(levels_apart(exact[i], images[i]) == 0);
}

TEST_CASE("a GIF of many colours blends gradients, and keeps flat art and a spark exact") {
  Image image = dusk();
  image.fill({20, 20, 70, 50}, rgb(0x40c020));
  image.at(200, 100) = rgb(0xfff0a0);
  const Image shown = through_a_gif(Sandbox(), {image}).front();
  CHECK(shown.cropped({20, 20, 70, 50}) == Image(50, 30, rgb(0x40c020)));
  CHECK(shown.at(200, 100) == rgb(0xfff0a0));

  const auto error_over = [&](int side) {
    int sum = 0;
    for (int i = 0; i < 64 * 64 / (side * side); ++i) {
      const Rect block = Rect::sized(100 + i * side % 64, 20 + i * side / 64 * side, side, side);
      int error = 0;
      for (int y = block.top; y < block.bottom; ++y) {
        for (int x = block.left; x < block.right; ++x) error += shown.at(x, y).g - image.at(x, y).g;
      }
      sum += std::abs(error);
    }
    return sum / (64.0 * 64);
  };
  CHECK(error_over(1) < 4);
  CHECK(error_over(4) < error_over(1) / 2);
}

TEST_CASE("a GIF of many colours does not flicker, follows the scene, and is the same at any -j") {
  std::vector<Image> images(40, dusk());
  for (int frame = 0; frame < 40; ++frame) {
    for (int y = 0; y < 64; ++y) {
      for (Color& pixel : images[frame].row(y, {0, 0, 256, 64})) pixel.b += 3 * frame;
    }
    if (frame > 20) images[frame].fill(Rect::sized(frame, 10, 9, 9), colors::transparent);
  }
  const Sandbox box;
  const std::vector<Image> shown = through_a_gif(box, images);
  for (size_t i = 0; i < images.size(); ++i) {
    REQUIRE(shown[i].cropped({0, 64, 256, 128}) == shown[0].cropped({0, 64, 256, 128}));
    REQUIRE(levels_apart(shown[i], images[i]) <= 24);
  }
  const std::string bytes = box.read("a.gif");
  through_a_gif(box, images, {.jobs = 5});
  CHECK(box.read("a.gif") == bytes);
  through_a_gif(box, images, {.quality = 40});
  CHECK(box.read("a.gif").size() < bytes.size() * 0.8);
}

TEST_CASE("every printable ASCII character has a glyph of its own") {
  std::vector<Image> seen;
  for (char32_t c = '!'; c <= '~'; ++c) {
    REQUIRE(pixel_font::find_glyph(c));
    const Image glyph = pixel_font::atlas().cropped(*pixel_font::find_glyph(c));
    CHECK(std::ranges::count(seen, glyph) == 0);
    seen.push_back(glyph);
  }
}

TEST_CASE("text wraps between words and within long ones") {
  CHECK(wrap_text("AA BB CCCCCCC\nD", text_width("AA BB"), text_width) ==
        std::vector<std::string>{"AA BB", "CCCC", "CCC", "D"});
}

}  // namespace hazumi::test
