#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "raster/image/words.hpp"
#include "raster/vector/shading.hpp"
#include "raster/vector/texel_walk.hpp"
#include "sim/base/vectorise.hpp"

namespace hazumi {
namespace {

constexpr int places = TexelWalk::places;
constexpr int64_t one_texel = TexelWalk::one_texel;

uint32_t texel_at(const Texture& texture, int64_t column, int64_t row) {
  const Image& image = texture.image->pixels();
  column = texel_index(column, image.width(), texture.beyond_x);
  row = texel_index(row, image.height(), texture.beyond_y);
  return column < 0 || row < 0 ? 0
                               : load(image.at(static_cast<int>(column), static_cast<int>(row)));
}

/// The two texels over each of a batch of points, and the two under it.
struct Corners {  // NOLINT(*-member-init): they are filled before they are read
  std::array<uint32_t, size_t{2} * shaded_at_once> upper;
  std::array<uint32_t, size_t{2} * shaded_at_once> lower;

  void take(size_t i, const Color* texel, size_t width) {
    std::memcpy(&upper[2 * i], texel, 2 * sizeof(Color));
    std::memcpy(&lower[2 * i], texel + width, 2 * sizeof(Color));
  }

  void gather(const Texture& texture, TexelWalk walk, size_t count) {
    const Image& image = texture.image->pixels();
    const Color* const texels = image.pixels().data();
    const uint64_t width = image.width();
    const uint64_t height = image.height();
    const auto is_inside = [=](int64_t u, int64_t v) {
      return static_cast<uint64_t>(u >> places) < width - 1 &&
             static_cast<uint64_t>(v >> places) < height - 1;
    };
    for (size_t i = 0; i < count; ++i, walk.u += walk.du, walk.v += walk.dv) {
      const int64_t column = walk.u >> places;
      const int64_t row = walk.v >> places;
      if (is_inside(walk.u, walk.v)) {
        take(i, texels + row * width + column, width);
        continue;
      }
      for (int side = 0; side < 2; ++side) {
        upper[2 * i + side] = texel_at(texture, column + side, row);
        lower[2 * i + side] = texel_at(texture, column + side, row + 1);
      }
    }
  }
};

/// Mixes the four texels round each point, across and then down.
HAZUMI_VECTORISED void shade_smoothly(const Texture& texture, TexelWalk walk,
                                      std::span<Color> colors) {
  for (Corners corners; !colors.empty();
       walk.u += shaded_at_once * walk.du, walk.v += shaded_at_once * walk.dv) {
    const size_t count = std::min<size_t>(shaded_at_once, colors.size());
    corners.gather(texture, walk, count);
    const auto& [upper, lower] = corners;
    auto across = static_cast<uint32_t>(walk.u);
    auto down = static_cast<uint32_t>(walk.v);
    for (size_t i = 0; i < count;
         ++i, across += static_cast<uint32_t>(walk.du), down += static_cast<uint32_t>(walk.dv)) {
      const uint32_t weight = TexelWalk::weight(across);
      store(colors[i],
            between(between(upper[2 * i], upper[2 * i + 1], weight),
                    between(lower[2 * i], lower[2 * i + 1], weight), TexelWalk::weight(down)));
    }
    colors = colors.subspan(count);
  }
}

void shade_nearest(const Texture& texture, TexelWalk walk, std::span<Color> colors) {
  const Image& image = texture.image->pixels();
  auto [u, v, du, dv] = walk;
  // On the border of two texels, browsers take the first.
  constexpr int64_t to_nearest = one_texel / 2 - (one_texel >> 12);
  u += to_nearest;
  v += to_nearest;
  const Box inside{0, 0, image.width() - 1.0, image.height() - 1.0};
  const int64_t last = u + du * (std::ssize(colors) - 1);
  if (dv == 0 && inside.holds({1.0 * (u >> places), 1.0 * (v >> places)}) &&
      inside.holds({1.0 * (last >> places), 0})) {
    const Color* row = &image.at(0, static_cast<int>(v >> places));
    if (du == one_texel) {
      return static_cast<void>(std::copy_n(row + (u >> places), colors.size(), colors.begin()));
    }
    for (Color& color : colors) color = row[std::exchange(u, u + du) >> places];
    return;
  }
  for (Color& color : colors) {
    color = std::bit_cast<Color>(
        texel_at(texture, std::exchange(u, u + du) >> places, std::exchange(v, v + dv) >> places));
  }
}

}  // namespace

HAZUMI_VECTORISED void shade_texture(const Texture& texture, const Affine& from_pixels, int x,
                                     int y, std::span<Color> colors) {
  const TexelWalk walk = TexelWalk::from(from_pixels, x, y);
  if (!texture.smooth || walk.is_on_texels()) return shade_nearest(texture, walk, colors);
  shade_smoothly(texture, walk, colors);
}

}  // namespace hazumi
