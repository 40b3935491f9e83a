#include "raster/image/composite.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "raster/image/blend.hpp"
#include "raster/image/words.hpp"
#include "sim/base/vectorise.hpp"

namespace hazumi {

// The formulas are those of the W3C's Compositing and Blending Level 1.
namespace {

using Channels = std::array<float, 3>;

/// Two channels to a multiplication, rounded exactly as `scaled` does.
inline uint32_t scaled_word(uint32_t word, uint32_t by) {
  const uint32_t even = (word & 0xFF00FF) * by + 0x800080;
  const uint32_t odd = (word >> 8 & 0xFF00FF) * by + 0x800080;
  return ((even + (even >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF) |
         ((odd + (odd >> 8 & 0xFF00FF)) & 0xFF00FF00);
}

/// Four pixels, as words and as halves of words.
using Words = uint32_t __attribute__((vector_size(16)));
using Halves = uint16_t __attribute__((vector_size(16)));

/// `scaled_word` of each.
inline Words scaled_words(Words words, Words by) {
  const auto both = Halves(by | by << 16);
  const Halves even = (Halves(words) & 255) * both + 128;
  const Halves odd = (Halves(words) >> 8) * both + 128;
  return Words((even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xFF00));
}

inline void lay_word(Color& pixel, uint32_t source) {
  store(pixel, source + scaled_word(load(pixel), 255 - (source >> 24)));
}

float blend_channel(Composite how, float source, float under) {
  switch (how) {
    case Composite::screen: return source + under - source * under;
    case Composite::overlay: return blend_channel(Composite::hard_light, under, source);
    case Composite::darken: return std::min(source, under);
    case Composite::lighten: return std::max(source, under);
    case Composite::color_dodge:
      return under == 0 ? 0 : source >= 1 ? 1 : std::min(1.0F, under / (1 - source));
    case Composite::color_burn:
      return under >= 1 ? 1 : source == 0 ? 0 : 1 - std::min(1.0F, (1 - under) / source);
    case Composite::hard_light:
      return source <= 0.5F ? 2 * source * under
                            : blend_channel(Composite::screen, 2 * source - 1, under);
    case Composite::soft_light: {
      if (source <= 0.5F) return under - (1 - 2 * source) * under * (1 - under);
      const float lifted =
          under <= 0.25F ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
      return under + (2 * source - 1) * (lifted - under);
    }
    case Composite::difference: return std::abs(source - under);
    default: return source + under - 2 * source * under;
  }
}

float luminosity_of(const Channels& c) { return 0.3F * c[0] + 0.59F * c[1] + 0.11F * c[2]; }
float saturation_of(const Channels& c) { return std::ranges::max(c) - std::ranges::min(c); }

Channels with_luminosity(Channels c, float wanted) {
  const float change = wanted - luminosity_of(c);
  for (float& channel : c) channel += change;
  const auto [least, most] = std::ranges::minmax(c);
  for (float& channel : c) {
    if (least < 0 && wanted > least) {
      channel = wanted + (channel - wanted) * wanted / (wanted - least);
    }
    if (most > 1 && most > wanted) {
      channel = wanted + (channel - wanted) * (1 - wanted) / (most - wanted);
    }
  }
  return c;
}

Channels with_saturation(Channels c, float wanted) {
  const auto [least, most] = std::ranges::minmax(c);
  for (float& channel : c) channel = most > least ? (channel - least) * wanted / (most - least) : 0;
  return c;
}

Channels blended(Composite how, const Channels& source, const Channels& under) {
  switch (how) {
    case Composite::hue:
      return with_luminosity(with_saturation(source, saturation_of(under)), luminosity_of(under));
    case Composite::saturation:
      return with_luminosity(with_saturation(under, saturation_of(source)), luminosity_of(under));
    case Composite::color: return with_luminosity(source, luminosity_of(under));
    case Composite::luminosity: return with_luminosity(under, luminosity_of(source));
    default:
      return {blend_channel(how, source[0], under[0]), blend_channel(how, source[1], under[1]),
              blend_channel(how, source[2], under[2])};
  }
}

Color sum_of(Color a, Color b) {
  const auto add = [](int x, int y) { return static_cast<uint8_t>(std::min(255, x + y)); };
  return {add(a.r, b.r), add(a.g, b.g), add(a.b, b.b), add(a.a, b.a)};
}

/// What a blend mode puts where both are present.
Color overlap_of(Composite how, Color source, Color under) {
  const uint8_t alpha = multiply(source.a, under.a);
  if (alpha == 0) return {};
  const auto straight = [](Color c) {
    return Channels{1.0F * c.r / c.a, 1.0F * c.g / c.a, 1.0F * c.b / c.a};
  };
  const Channels mixed = blended(how, straight(source), straight(under));
  const auto channel = [&](int i) {
    return static_cast<uint8_t>(static_cast<int>(std::clamp(mixed[i], 0.0F, 1.0F) * alpha * 2 + 1) /
                                2);
  };
  return {channel(0), channel(1), channel(2), alpha};
}

Color unclipped(Composite how, Color source, Color under) {
  const auto weighed = [&](int of_source, int of_under) {
    return sum_of(scaled(source, of_source), scaled(under, of_under));
  };
  switch (how) {
    case Composite::source_over: return weighed(255, 255 - source.a);
    case Composite::source_in: return weighed(under.a, 0);
    case Composite::source_out: return weighed(255 - under.a, 0);
    case Composite::source_atop: return weighed(under.a, 255 - source.a);
    case Composite::destination_over: return weighed(255 - under.a, 255);
    case Composite::destination_in: return weighed(0, source.a);
    case Composite::clear:
    case Composite::destination_out: return weighed(0, 255 - source.a);
    case Composite::destination_atop: return weighed(255 - under.a, source.a);
    case Composite::lighter: return sum_of(source, under);
    case Composite::multiply:
      return sum_of(weighed(255 - under.a, 255 - source.a), tinted(source, under));
    case Composite::copy: return source;
    case Composite::exclusive_or: return weighed(255 - under.a, 255 - source.a);
    default: return sum_of(weighed(255 - under.a, 255 - source.a), overlap_of(how, source, under));
  }
}

[[gnu::noinline]] void composite_each(Composite how, std::span<Color> pixels,
                                      const Color* sources) {
  for (Color& pixel : pixels) pixel = unclipped(how, *sources++, pixel);
}

}  // namespace

void premultiply(std::span<Color> pixels) {
  if (is_opaque(pixels)) return;
  for (Color& pixel : pixels) {
    if (pixel.a != 255) pixel = premultiplied(pixel);
  }
}

HAZUMI_VECTORISED void unpremultiply(std::span<Color> pixels) {
  // Most blocks have only opaque and clear pixels, which stay as they are.
  constexpr size_t block_size = 128;
  for (size_t start = 0; start < pixels.size(); start += block_size) {
    const std::span<Color> block =
        pixels.subspan(start, std::min(block_size, pixels.size() - start));
    uint32_t translucent = 0;
    for (const Color& pixel : block) translucent |= ((load(pixel) >> 24) + 1) & 0xFE;
    if (translucent == 0) continue;
    for (Color& c : block) {
      if (c.a == 0 || c.a == 255) continue;
      const auto undo = [&](int channel) {
        return static_cast<uint8_t>(std::min(255, (channel * 255 + c.a / 2) / c.a));
      };
      c = {undo(c.r), undo(c.g), undo(c.b), c.a};
    }
  }
}

Color composited(Composite how, Color source, Color under, uint8_t share) {
  const Color whole = unclipped(how, source, under);
  return share == 255 ? whole : sum_of(scaled(whole, share), scaled(under, 255 - share));
}

HAZUMI_VECTORISED void lay_over(std::span<Color> pixels, Color source) {
  if (source.a == 255) return fill_span(pixels, source);
  for (Color& pixel : pixels) lay_word(pixel, load(source));
}

HAZUMI_VECTORISED void lay_over(std::span<Color> pixels, Color source,
                                const uint8_t* __restrict levels) {
  // Most such spans are short, and the compiler's own loop would take under 16 pixels one by one.
  size_t i = 0;
  for (Words four; i + 4 <= pixels.size(); i += 4) {
    const Words shares{levels[i], levels[i + 1], levels[i + 2], levels[i + 3]};
    const Words laid = scaled_words(Words{} + load(source), shares);
    std::memcpy(&four, &pixels[i], sizeof four);
    four = laid + scaled_words(four, 255 - (laid >> 24));
    std::memcpy(static_cast<void*>(&pixels[i]), &four, sizeof four);
  }
  for (; i < pixels.size(); ++i) lay_word(pixels[i], scaled_word(load(source), levels[i]));
}

HAZUMI_VECTORISED void lay_over(std::span<Color> pixels, const Color* sources) {
  lay_by_blocks<16>(pixels.data(), sources, pixels.size(), ~0U,
                    [&](size_t i) { lay_word(pixels[i], load(sources[i])); });
}

// Lights and shades are laid over whole pictures, most often opaque ones.
HAZUMI_VECTORISED void composite_span(Composite how, std::span<Color> pixels,
                                      const Color* sources) {
  auto* const bytes = reinterpret_cast<uint8_t*>(pixels.data());
  const auto* const source_bytes = reinterpret_cast<const uint8_t*>(sources);
  if (how == Composite::lighter) {
    for (size_t i = 0; i < pixels.size_bytes(); ++i) {
      bytes[i] = std::min(255, bytes[i] + source_bytes[i]);
    }
  } else if (how == Composite::multiply && is_opaque(pixels)) {
    for (size_t i = 0; i < pixels.size(); ++i) {
      const uint32_t source = load(sources[i]);
      const uint32_t under = load(pixels[i]);
      const auto channel = [&](int shift) {
        const uint8_t own = under >> shift;
        return std::min<uint32_t>(
                   255, multiply(own, 255 - (source >> 24)) + multiply(own, source >> shift & 0xFF))
               << shift;
      };
      store(pixels[i], channel(0) | channel(8) | channel(16) | 0xFF000000);
    }
  } else {
    composite_each(how, pixels, sources);
  }
}

HAZUMI_VECTORISED void scale_span(std::span<Color> pixels, const uint8_t* levels) {
  for (size_t i = 0; i < pixels.size(); ++i) {
    store(pixels[i], scaled_word(load(pixels[i]), levels[i]));
  }
}

HAZUMI_VECTORISED void scale_span(std::span<Color> pixels, uint8_t level) {
  for (Color& pixel : pixels) store(pixel, scaled_word(load(pixel), level));
}

}  // namespace hazumi
