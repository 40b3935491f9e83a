#include "golden/perceptual.hpp"

#include <optional>

namespace hazumi::golden {
namespace {

struct Yiq {
  double y;
  double i;
  double q;
};

Yiq to_yiq(Color color) {
  const auto over_white = [&](int channel) {
    return color.a == 255 ? channel : 255 + (channel - 255) * (color.a / 255.0);
  };
  const double r = over_white(color.r);
  const double g = over_white(color.g);
  const double b = over_white(color.b);
  return {r * 0.29889531 + g * 0.58662247 + b * 0.11448223,
          r * 0.59597799 - g * 0.27417610 - b * 0.32180189,
          r * 0.21147017 - g * 0.52261711 + b * 0.31114694};
}

struct Pixel {
  int x;
  int y;
};

/// Whether more than two neighbours are `alike`. The border of the image counts as one.
template <class Alike>
bool has_three(const Image& image, Pixel centre, const Alike& alike) {
  const Rect around = intersection(Rect::sized(centre.x - 1, centre.y - 1, 3, 3), image.bounds());
  int count = around.width() * around.height() < 9 ? 1 : 0;
  for (int x = around.left; x < around.right; ++x) {
    for (int y = around.top; y < around.bottom; ++y) {
      if ((x != centre.x || y != centre.y) && alike(Pixel{x, y}) && ++count > 2) return true;
    }
  }
  return false;
}

bool is_in_flat_area(const Image& image, Pixel pixel) {
  return has_three(image, pixel, [&](Pixel other) {
    return image.at(other.x, other.y) == image.at(pixel.x, pixel.y);
  });
}

/// A pixel of an edge is a step on a slope of brightness: it is not itself in a flat area, it has
/// both a darker and a brighter neighbour, and one of those is in an area that is flat in both
/// images.
bool is_on_slope(const Image& image, const Image& other, Pixel centre) {
  struct Extreme {
    double step = 0;
    Pixel at{};
  };
  Extreme brightest;
  Extreme darkest;
  const double brightness = to_yiq(image.at(centre.x, centre.y)).y;
  const bool flat = has_three(image, centre, [&](Pixel neighbour) {
    const double step = brightness - to_yiq(image.at(neighbour.x, neighbour.y)).y;
    if (step < brightest.step) brightest = {step, neighbour};
    if (step > darkest.step) darkest = {step, neighbour};
    return step == 0;
  });
  const auto borders_flat = [&](const Extreme& end) {
    return is_in_flat_area(image, end.at) && is_in_flat_area(other, end.at);
  };
  return !flat && brightest.step != 0 && darkest.step != 0 &&
         (borders_flat(brightest) || borders_flat(darkest));
}

}  // namespace

bool look_different(Color a, Color b, double threshold) {
  constexpr double greatest_distance = 35215;
  const Yiq p = to_yiq(a);
  const Yiq q = to_yiq(b);
  const Yiq d{p.y - q.y, p.i - q.i, p.q - q.q};
  return 0.5053 * d.y * d.y + 0.299 * d.i * d.i + 0.1957 * d.q * d.q >
         greatest_distance * threshold * threshold;
}

bool is_anti_aliased(const Image& a, const Image& b, int x, int y) {
  return is_on_slope(a, b, {x, y}) || is_on_slope(b, a, {x, y});
}

}  // namespace hazumi::golden
