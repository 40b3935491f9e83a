#include <future>

#include "raster/codec/png_decoder.hpp"
#include "raster/codec/png_encoder.hpp"
#include "tests/support/check.hpp"
#include "tests/support/pictures.hpp"

namespace hazumi::test {

TEST_CASE("any picture comes back from its PNG") {
  Random random(2);
  for (const auto& [width, height] : {std::pair{1, 1}, {1, 70}, {70, 1}, {333, 200}}) {
    const Image noise = random_image(random, width, height);
    CHECK(decode_png(encode_png(noise)) == noise);
  }
  for (const Image& flat : {Image(16'384, 9, colors::ink), Image(3, 16'384)}) {
    CHECK(decode_png(encode_png(flat)) == flat);
  }
}

TEST_CASE("what the encoder remembers never changes a byte") {
  Random random(4);
  for (const Channels channels : {Channels::rgb, Channels::rgba}) {
    Image image(700, 300, colors::paper);
    PngEncoder encoder;
    encoder.encode(image, channels, Damage(image.bounds()));
    for (int round = 0; round < 60; ++round) {
      Damage changed(round % 10 == 9 ? image.bounds() : Rect{});
      for (int blocks = 1 + round % 12; blocks > 0; --blocks) {
        changed.add(intersection(Rect::sized(random.below(650), random.below(300),
                                             1 + random.below(50), 1 + random.below(80)),
                                 image.bounds()));
      }
      for (const Rect& block : changed.blocks()) image.fill(block, rgb(random.below(1 << 24)));
      const std::string file(encoder.encode(image, channels, changed));
      REQUIRE((file == PngEncoder().encode(image, channels, Damage(image.bounds()))));
      REQUIRE(decode_png(file) == image);
    }
  }
}

TEST_CASE("a PNG's bytes do not depend on the thread that encodes it") {
  // A short row of two colours has a small hash table, and many matches to choose from.
  const auto encode_many = [] {
    Random random(6);
    std::string files;
    for (int round = 0; round < 500; ++round) {
      Image image(20, 1, random_color(random));
      const Color other = random_color(random);
      for (int dot = 0; dot < 6; ++dot) image.at(random.below(20), 0) = other;
      files += encode_png(image);
    }
    return files;
  };
  std::array<std::future<std::string>, 12> threads;
  for (auto& thread : threads) thread = std::async(std::launch::async, encode_many);
  const std::string expected = encode_many();
  for (auto& thread : threads) CHECK((thread.get() == expected));
}

TEST_CASE("a PNG that is cut off or has any byte changed is refused") {
  const std::string file = encode_png(cell_strip(3, 4));
  for (size_t at = 0; at < file.size(); ++at) {
    std::string damaged = file;
    damaged[at] ^= 0x10;
    REQUIRE_THAT(error_of([&] { decode_png(damaged); }), has("PNG"));
    REQUIRE_THAT(error_of([&] { decode_png(file.substr(0, at)); }), has("PNG"));
  }
}

}  // namespace hazumi::test
