#include "raster/vector/paint.hpp"

#include "raster/image/composite.hpp"
#include "raster/vector/upright.hpp"
#include "sim/base/maths.hpp"
#include "tests/support/check.hpp"
#include "tests/support/pictures.hpp"

namespace hazumi::test {
namespace {

/// A channel of a repeating image between its texels, in real numbers.
double plainly_smoothed(const Image& image, Vec2 at, uint8_t Color::*channel) {
  const Vec2 corner{std::floor(at.x - 0.5), std::floor(at.y - 0.5)};
  double sum = 0;
  for (const Vec2 texel : {corner, corner + Vec2{1, 0}, corner + Vec2{0, 1}, corner + Vec2{1, 1}}) {
    const double weight =
        (1 - std::abs(at.x - 0.5 - texel.x)) * (1 - std::abs(at.y - 0.5 - texel.y));
    const auto wrapped = [](double index, int size) {
      return (static_cast<int>(index) % size + size) % size;
    };
    sum += weight *
           image.at(wrapped(texel.x, image.width()), wrapped(texel.y, image.height())).*channel;
  }
  return sum;
}

}  // namespace

TEST_CASE("a span of a smoothed image is what each pixel is by itself") {
  Random random(8);
  for (int round = 0; round < 60; ++round) {
    const auto image = std::make_shared<LazyImage>(
        random_image(random, 1 + random.below(40), 1 + random.below(40)));
    const auto any = [&] { return random.between(-2, 2); };
    const Paint paint{Texture{.image = image,
                              .beyond_x = Texture::Beyond::repeat,
                              .beyond_y = Texture::Beyond::repeat,
                              .smooth = true},
                      {any(), any(), any(), any(), any(), any()}};
    std::vector<Color> span(150);
    shade(paint, 3, round, span);
    for (int i = 0; i < 150; ++i) {
      Color alone;
      shade(paint, 3 + i, round, {&alone, 1});
      REQUIRE(alone == span[i]);
      REQUIRE_THAT(alone.g,
                   near(plainly_smoothed(image->pixels(), paint.from_pixels({3.5 + i, round + 0.5}),
                                         &Color::g),
                        3));
    }
  }
}

TEST_CASE("an upright image is laid in stripes to the bits that its spans have") {
  Random random(9);
  int upright = 0;
  for (int round = 0; round < 400; ++round) {
    Image image = random_image(random, 1 + random.below(90), 1 + random.below(60));
    premultiply(image.pixels());
    image.fill(intersection({0, 0, 20, 60}, image.bounds()),
               round % 2 ? colors::transparent : colors::white);
    const auto beyond = [&] { return static_cast<Texture::Beyond>(random.below(2)); };
    const auto any = [&] { return random.between(-1, 1) * (1 << random.below(4)); };
    const Paint paint{Texture{std::make_shared<LazyImage>(image), beyond(), beyond()},
                      {any(), 0, 0, any(), 9 * any(), 9 * any()}};
    const Rect place = Rect::sized(2, 1, 80, 80);
    const Rect block = Rect::sized(3, 4, 1 + random.below(70), 1 + random.below(70));
    if (!is_upright(paint, block)) continue;
    ++upright;
    Image plain = random_image(random, place.width(), place.height());
    Image by_stripes = plain;
    lay_upright(by_stripes, place, paint, block);
    std::vector<Color> colors(block.width());
    for (int y = block.top; y < block.bottom; ++y) {
      shade(paint, block.left, y, colors);
      lay_over({&plain.at(block.left - place.left, y - place.top), colors.size()}, colors.data());
    }
    REQUIRE(by_stripes == plain);
  }
  CHECK(upright > 300);
}

}  // namespace hazumi::test
