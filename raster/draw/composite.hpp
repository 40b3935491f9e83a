#pragma once

#include <cstdint>
#include <span>

#include "sim/base/color.hpp"

namespace hazumi {

/// Compositing and blending as the canvas has them. Every colour here is premultiplied.

/// In the order of their numbers in drawing calls.
enum class Composite : uint8_t {
  source_over,
  source_in,
  source_out,
  source_atop,
  destination_over,
  destination_in,
  destination_out,
  destination_atop,
  lighter,
  copy,
  exclusive_or,
  clear,
  multiply,
  screen,
  overlay,
  darken,
  lighten,
  color_dodge,
  color_burn,
  hard_light,
  soft_light,
  difference,
  exclusion,
  hue,
  saturation,
  color,
  luminosity,
};

/// Whether it changes even the pixels that a shape does not cover.
constexpr bool is_unbounded(Composite how) {
  return how == Composite::source_in || how == Composite::source_out ||
         how == Composite::destination_in || how == Composite::destination_atop ||
         how == Composite::copy;
}

constexpr Color scaled(Color color, uint8_t by) { return tinted(color, {by, by, by, by}); }
constexpr Color premultiplied(Color color) {
  return tinted(color, {color.a, color.a, color.a, 255});
}

/// Back to straight alpha.
void unpremultiply(std::span<Color> pixels);

/// The rule for one pixel, of which `share` is inside the clip.
Color composited(Composite how, Color source, Color under, uint8_t share = 255);

/// The same for each of a span that is wholly inside it.
void composite_span(Composite how, std::span<Color> pixels, const Color* sources);

/// Faster ways to do Composite::source_over, and to scale sources.
void lay_over(std::span<Color> pixels, Color source);
void lay_over(std::span<Color> pixels, Color source, const uint8_t* levels);
void lay_over(std::span<Color> pixels, const Color* sources);
void scale_span(std::span<Color> pixels, const uint8_t* levels);
void scale_span(std::span<Color> pixels, uint8_t level);

}  // namespace hazumi
