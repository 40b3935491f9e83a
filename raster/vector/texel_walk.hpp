#pragma once

#include "raster/vector/paint.hpp"
#include "sim/base/maths.hpp"

namespace hazumi {

/// A walk through a texture, a step for each pixel of a row. It is in fixed point, so that a
/// pixel's place does not depend on where its span starts.
struct TexelWalk {
  static constexpr int places = 24;
  static constexpr int64_t one_texel = int64_t{1} << places;

  /// The walk from the middle of the pixel at x, y.
  static TexelWalk from(const Affine& from_pixels, int x, int y) {
    const auto fixed = [](double value, double most) {
      return static_cast<int64_t>(round_half_up(std::clamp(value, -most, most) * one_texel));
    };
    const Vec2 row_start = from_pixels({0.5, y + 0.5});
    const int64_t du = fixed(from_pixels.a, 1e6);
    const int64_t dv = fixed(from_pixels.b, 1e6);
    return {fixed(row_start.x, 1e10) + x * du - one_texel / 2,
            fixed(row_start.y, 1e10) + x * dv - one_texel / 2, du, dv};
  }

  /// How far a coordinate is from its texel to the next, in 256ths.
  static uint32_t weight(uint32_t coordinate) { return coordinate >> (places - 8) & 255; }

  /// Whether every step lands on the middle of a texel, so that there is nothing to smooth.
  bool is_on_texels() const { return (u | v | du | dv) % one_texel == 0; }

  int64_t u;  ///< from the middle of the first texel
  int64_t v;
  int64_t du;
  int64_t dv;
};

/// The row or column of the image for one that may be outside it; or -1.
inline int64_t texel_index(int64_t index, int size, Texture::Beyond beyond) {
  if (index >= 0 && index < size) return index;
  switch (beyond) {
    case Texture::Beyond::edge: return index < 0 ? 0 : size - 1;
    case Texture::Beyond::repeat: return (index % size + size) % size;
    case Texture::Beyond::nothing: break;
  }
  return -1;
}

}  // namespace hazumi
