#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "sim/base/color.hpp"

namespace hazumi {

/// Pixels as 32-bit words. Compilers vectorise loops over those far better than loops over
/// four-byte structs.

static_assert(std::endian::native == std::endian::little, "alpha must be a pixel's top byte");

inline uint32_t load(const Color& pixel) {
  uint32_t word = 0;
  std::memcpy(&word, &pixel, sizeof word);
  return word;
}

inline void store(Color& pixel, uint32_t word) {
  std::memcpy(static_cast<void*>(&pixel), &word, sizeof word);
}

/// The largest difference between two pixels in any channel.
inline int levels_between(uint32_t a, uint32_t b) {
  int levels = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    levels = std::max(
        levels, std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255)));
  }
  return levels;
}

/// Lays `top` over `pixels`, by calling `lay(i)` for each pixel that needs it. Most blocks of an
/// image are wholly opaque, and are copied; or have none of the bits that `show`, and are left.
template <size_t block, class Lay>
void lay_by_blocks(Color* pixels, const Color* top, size_t count, uint32_t show, const Lay& lay) {
  size_t start = 0;
  for (; start + block <= count; start += block) {
    uint32_t all = ~0U;
    uint32_t any = 0;
#pragma GCC unroll 1
    for (size_t i = 0; i < block; ++i) {
      all &= load(top[start + i]);
      any |= load(top[start + i]);
    }
    if (all >= 0xFF000000) {
      std::memcpy(pixels + start, top + start, block * sizeof(Color));
    } else if ((any & show) != 0) {
#pragma GCC unroll 1
      for (size_t i = 0; i < block; ++i) lay(start + i);
    }
  }
  for (; start < count; ++start) lay(start);
}

}  // namespace hazumi
