#pragma once

#include "raster/vector/paint.hpp"

namespace hazumi {

/// What gradients and textures share. Everything else calls `shade`.

/// Pixels are shaded this many at a time, in steps of which the compiler can vectorise all but the
/// looking up.
inline constexpr int shaded_at_once = 64;

/// From `a` at a weight of 0 to `b` at 256.
inline uint32_t between(uint32_t a, uint32_t b, uint32_t weight) {
  const auto mixed = [&](int shift) {
    const uint32_t from = a >> shift & 0xFF00FF;
    return (from << 8) + ((b >> shift & 0xFF00FF) - from) * weight + 0x800080;
  };
  return (mixed(0) >> 8 & 0xFF00FF) | (mixed(8) & 0xFF00FF00);
}

void shade_gradient(const Gradient& gradient, const Affine& from_pixels, int x, int y,
                    std::span<Color> colors);
void shade_texture(const Texture& texture, const Affine& from_pixels, int x, int y,
                   std::span<Color> colors);

}  // namespace hazumi
