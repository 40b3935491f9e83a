#include "raster/draw/paint.hpp"

#include <bit>
#include <utility>

#include "raster/draw/blend.hpp"
#include "raster/draw/composite.hpp"
#include "sim/base/maths.hpp"
#include "sim/base/overloaded.hpp"

namespace hazumi {
namespace {

constexpr int ramp_steps = 1024;

/// The largest t at which the circle between the two, with a radius that is not negative, passes
/// through the point; or NaN.
double radial_place(const Gradient& gradient, Vec2 point) {
  const Vec2 travel = gradient.to - gradient.from;
  const Vec2 away = point - gradient.from;
  const double radius = gradient.from_radius;
  const double growth = gradient.to_radius - radius;
  const double a = dot(travel, travel) - growth * growth;
  const double b = dot(away, travel) + radius * growth;
  const double c = dot(away, away) - radius * radius;
  const double root = std::sqrt(b * b - a * c);
  const double one = a == 0 ? c / (2 * b) : (b + root) / a;
  const double other = a == 0 ? one : (b - root) / a;
  for (const double t : {std::max(one, other), std::min(one, other)}) {
    if (std::isfinite(t) && radius + t * growth >= 0) return t;
  }
  return std::nan("");
}

double place_in(const Gradient& gradient, Vec2 point) {
  switch (gradient.kind) {
    case Gradient::Kind::linear: {
      const Vec2 along = gradient.to - gradient.from;
      return along == Vec2{} ? std::nan("") : dot(point - gradient.from, along) / dot(along, along);
    }
    case Gradient::Kind::radial: return radial_place(gradient, point);
    case Gradient::Kind::conic: break;
  }
  const double turns = (angle_of(point - gradient.from) - gradient.from_radius) / (2 * pi);
  return turns - std::floor(turns);
}

void shade_gradient(const Gradient& gradient, const Affine& from_pixels, int x, int y,
                    std::span<Color> colors) {
  const auto color_at = [&](int column) {
    const double t = place_in(gradient, from_pixels({column + 0.5, y + 0.5}));
    if (std::isnan(t)) return colors::transparent;
    return (*gradient.ramp)[t < 0    ? 0
                            : t >= 1 ? ramp_steps + 1
                                     : 1 + static_cast<int>(t * ramp_steps)];
  };
  const bool is_level = gradient.kind == Gradient::Kind::linear &&
                        dot({from_pixels.a, from_pixels.b}, gradient.to - gradient.from) == 0;
  if (is_level) return fill_span(colors, color_at(0));
  for (Color& color : colors) color = color_at(x++);
}

/// Texture coordinates have this many binary places, so that a pixel's own does not depend on where
/// its span starts.
constexpr int places = 24;
constexpr int64_t one_texel = int64_t{1} << places;

int64_t fixed(double value, double most) {
  return static_cast<int64_t>(round_half_up(std::clamp(value, -most, most) * one_texel));
}

/// The row or column of the image for one that may be outside it; or -1.
int64_t texel_index(int64_t index, int size, Texture::Beyond beyond) {
  if (index >= 0 && index < size) return index;
  switch (beyond) {
    case Texture::Beyond::edge: return index < 0 ? 0 : size - 1;
    case Texture::Beyond::repeat: return (index % size + size) % size;
    case Texture::Beyond::nothing: break;
  }
  return -1;
}

/// From `a` at a weight of 0 to `b` at 256.
uint32_t between(uint32_t a, uint32_t b, uint32_t weight) {
  const auto mixed = [&](int shift) {
    return (a >> shift & 0xFF00FF) * (256 - weight) + (b >> shift & 0xFF00FF) * weight + 0x800080;
  };
  return (mixed(0) >> 8 & 0xFF00FF) | (mixed(8) & 0xFF00FF00);
}

void shade_texture(const Texture& texture, const Affine& from_pixels, int x, int y,
                   std::span<Color> colors) {
  const Image& image = *texture.image;
  const Vec2 row_start = from_pixels({0.5, y + 0.5});
  const int64_t du = fixed(from_pixels.a, 1e6);
  const int64_t dv = fixed(from_pixels.b, 1e6);
  int64_t u = fixed(row_start.x, 1e10) + x * du;
  int64_t v = fixed(row_start.y, 1e10) + x * dv;
  const auto texel = [&](int64_t column, int64_t row) -> uint32_t {
    column = texel_index(column, image.width(), texture.beyond_x);
    row = texel_index(row, image.height(), texture.beyond_y);
    return column < 0 || row < 0
               ? 0
               : std::bit_cast<uint32_t>(image.at(static_cast<int>(column), static_cast<int>(row)));
  };

  const bool is_on_texels = ((u ^ one_texel / 2) | (v ^ one_texel / 2) | du | dv) % one_texel == 0;
  if (texture.smooth && !is_on_texels) {
    u -= one_texel / 2;
    v -= one_texel / 2;
    for (Color& color : colors) {
      const auto across = [&](int64_t row) {
        return between(texel(u >> places, row), texel((u >> places) + 1, row),
                       u >> (places - 8) & 255);
      };
      color = std::bit_cast<Color>(
          between(across(v >> places), across((v >> places) + 1), v >> (places - 8) & 255));
      u += du;
      v += dv;
    }
    return;
  }

  // On the border of two texels, browsers take the first.
  u -= one_texel >> 12;
  v -= one_texel >> 12;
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
        texel(std::exchange(u, u + du) >> places, std::exchange(v, v + dv) >> places));
  }
}

}  // namespace

// The first and last entries are for what lies before and after the stops.
std::shared_ptr<const std::vector<Color>> Gradient::ramp_of(std::span<const Stop> stops) {
  auto ramp = std::make_shared<std::vector<Color>>(ramp_steps + 2);
  size_t next = 0;
  for (int i = 0; i < ramp_steps + 2; ++i) {
    const double t = (i - 0.5) / ramp_steps;
    while (next < stops.size() && stops[next].offset <= t) ++next;
    const Stop& before = stops[next == 0 ? 0 : next - 1];
    const Stop& after = stops[std::min(next, stops.size() - 1)];
    const double share =
        after.offset > before.offset ? (t - before.offset) / (after.offset - before.offset) : 0;
    (*ramp)[i] = premultiplied(std::bit_cast<Color>(
        between(std::bit_cast<uint32_t>(before.color), std::bit_cast<uint32_t>(after.color),
                static_cast<uint32_t>(share * 512 + 1) / 2)));
  }
  return ramp;
}

void shade(const Paint& paint, int x, int y, std::span<Color> colors) {
  std::visit(Overloaded{[&](Color color) { fill_span(colors, color); },
                        [&](const Gradient& gradient) {
                          shade_gradient(gradient, paint.from_pixels, x, y, colors);
                        },
                        [&](const Texture& texture) {
                          shade_texture(texture, paint.from_pixels, x, y, colors);
                        }},
             paint.source);
}

}  // namespace hazumi
