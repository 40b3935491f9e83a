#include "golden/image_diff.hpp"

#include <cstring>

#include "golden/perceptual.hpp"
#include "raster/image/blend.hpp"
#include "raster/image/words.hpp"

namespace hazumi::golden {
namespace {

int visible_levels(Color a, Color b) {
  return a.a == 0 && b.a == 0 ? 0 : levels_between(load(a), load(b));
}

bool is_ignored(const Tolerances& tolerances, int x, int y) {
  return std::ranges::any_of(tolerances.ignore,
                             [&](const Rect& area) { return area.contains(x, y); });
}

/// Calls `visit(x, y, levels, counts)` for each pixel that both images have and that differs.
template <class Visit>
void for_each_difference(const Image& expected, const Image& actual, const Tolerances& tolerances,
                         const Visit& visit) {
  constexpr int stretch = 64;  // equal stretches, which are nearly all, are passed over at once
  const Rect both = intersection(expected.bounds(), actual.bounds());
  const bool perceptual = tolerances.threshold && expected.bounds() == actual.bounds();
  const auto equal = [&](int x, int y, int count) {
    return std::memcmp(&expected.at(x, y), &actual.at(x, y), count * sizeof(Color)) == 0;
  };
  for (int y = 0; y < both.bottom; ++y) {
    if (equal(0, y, both.right)) continue;
    for (int start = 0; start < both.right; start += stretch) {
      const int end = std::min(start + stretch, both.right);
      if (equal(start, y, end - start)) continue;
      for (int x = start; x < end; ++x) {
        const int levels = visible_levels(expected.at(x, y), actual.at(x, y));
        if (levels == 0 || is_ignored(tolerances, x, y)) continue;
        const bool counts =
            levels > tolerances.levels &&
            (!perceptual || difference_shows(expected, actual, x, y, *tolerances.threshold));
        visit(x, y, levels, counts);
      }
    }
  }
}

Color faded(Color color) {
  const Color solid = over(color, colors::white);
  const auto grey =
      static_cast<uint8_t>(255 - (255 - (77 * solid.r + 150 * solid.g + 29 * solid.b) / 256) / 4);
  return {grey, grey, grey, 255};
}

}  // namespace

PixelDifference compare_pixels(const Image& expected, const Image& actual,
                               const Tolerances& tolerances) {
  PixelDifference difference;
  for_each_difference(expected, actual, tolerances, [&](int x, int y, int levels, bool counts) {
    if (!counts) return;
    ++difference.pixels;
    difference.bounds = enclosing(difference.bounds, Rect::sized(x, y, 1, 1));
    difference.levels = std::max(difference.levels, levels);
  });
  if (expected.bounds() != actual.bounds()) {
    const Rect both = intersection(expected.bounds(), actual.bounds());
    difference.pixels += std::ssize(expected.pixels()) + std::ssize(actual.pixels()) -
                         2 * both.width() * both.height();
    difference.bounds = enclosing(expected.bounds(), actual.bounds());
  }
  return difference;
}

Image draw_difference(const Image& expected, const Image& actual, const Tolerances& tolerances) {
  constexpr Color counted = rgb(0xe5182d);
  constexpr Color let_pass = rgb(0xffb700);
  constexpr Color ignored = rgb(0x2f7fe0, 60);
  const Rect all = enclosing(expected.bounds(), actual.bounds());
  const Rect both = intersection(expected.bounds(), actual.bounds());
  Image picture(all.width(), all.height(), counted);
  for (int y = 0; y < both.bottom; ++y) {
    std::ranges::transform(expected.row(y, both), picture.row(y, both).begin(), faded);
  }
  for (const Rect& area : tolerances.ignore) {
    const Rect shown = intersection(area, both);
    for (int y = shown.top; y < shown.bottom; ++y) cover_span(picture.row(y, shown), ignored, 1);
  }
  for_each_difference(expected, actual, tolerances, [&](int x, int y, int, bool counts) {
    picture.at(x, y) = counts ? counted : let_pass;
  });
  return picture;
}

}  // namespace hazumi::golden
