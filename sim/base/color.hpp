#pragma once

#include <cstdint>

namespace hazumi {

/// 8-bit sRGB with straight (not premultiplied) alpha, laid out as in a PNG row.
struct alignas(4) Color {
  uint8_t r = 0;
  uint8_t g = 0;
  uint8_t b = 0;
  uint8_t a = 0;

  bool operator==(const Color&) const = default;
};

constexpr Color rgb(uint32_t hex, uint8_t alpha = 255) {
  return {static_cast<uint8_t>(hex >> 16), static_cast<uint8_t>(hex >> 8),
          static_cast<uint8_t>(hex), alpha};
}

/// a * b / 255, rounded to the nearest.
constexpr uint8_t multiply(uint32_t a, uint32_t b) { return (a * b + 127) / 255; }

constexpr Color tinted(Color color, Color tint) {
  return {multiply(color.r, tint.r), multiply(color.g, tint.g), multiply(color.b, tint.b),
          multiply(color.a, tint.a)};
}

namespace colors {
inline constexpr Color transparent{};
inline constexpr Color white = rgb(0xffffff);
inline constexpr Color paper = rgb(0xf6f3ec);
inline constexpr Color ink = rgb(0x22252b);
}  // namespace colors

}  // namespace hazumi
