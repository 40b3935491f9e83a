#include "raster/draw/paint.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "raster/draw/blend.hpp"
#include "raster/draw/composite.hpp"
#include "raster/draw/words.hpp"
#include "sim/base/maths.hpp"
#include "sim/base/overloaded.hpp"
#include "sim/base/vectorise.hpp"

namespace hazumi {
namespace {

constexpr int ramp_steps = 1024;

/// Pixels are shaded this many at a time, in steps of which the compiler can vectorise all but the
/// looking up.
constexpr int batch = 64;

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
  const auto or_else = [&](double t, double instead) {
    return std::isfinite(t) && radius + t * growth >= 0 ? t : instead;
  };
  return or_else(std::max(one, other), or_else(std::min(one, other), std::nan("")));
}

double linear_place(const Gradient& gradient, Vec2 point) {
  const Vec2 along = gradient.to - gradient.from;
  return along == Vec2{} ? std::nan("") : dot(point - gradient.from, along) / dot(along, along);
}

double conic_place(const Gradient& gradient, Vec2 point) {
  const double turns = (angle_of(point - gradient.from) - gradient.from_radius) / (2 * pi);
  return turns - std::floor(turns);
}

template <auto PlaceIn>
void shade_along(const Gradient& gradient, const Affine& from_pixels, int x, int y,
                 std::span<Color> colors) {
  const int count = static_cast<int>(colors.size());
  std::array<int, batch> steps;  // NOLINT(*-member-init): it is filled before it is read
  for (int i = 0; i < count; ++i) {
    const double t = PlaceIn(gradient, from_pixels({x + i + 0.5, y + 0.5}));
    steps[i] = static_cast<int>(std::isnan(t) ? -2
                                : t < 0       ? -1
                                              : std::min(t, 1.0) * ramp_steps) +
               1;
  }
  const Color* ramp = gradient.ramp->data();
  for (int i = 0; i < count; ++i) colors[i] = steps[i] < 0 ? colors::transparent : ramp[steps[i]];
}

HAZUMI_VECTORISED void shade_gradient(const Gradient& gradient, const Affine& from_pixels, int x,
                                      int y, std::span<Color> colors) {
  if (gradient.kind == Gradient::Kind::linear &&
      dot({from_pixels.a, from_pixels.b}, gradient.to - gradient.from) == 0) {
    shade_along<linear_place>(gradient, from_pixels, 0, y, colors.first(1));
    return fill_span(colors, colors.front());
  }
  for (; !colors.empty(); x += batch) {
    const std::span<Color> part = colors.first(std::min<size_t>(batch, colors.size()));
    switch (gradient.kind) {
      case Gradient::Kind::linear:
        shade_along<linear_place>(gradient, from_pixels, x, y, part);
        break;
      case Gradient::Kind::radial:
        shade_along<radial_place>(gradient, from_pixels, x, y, part);
        break;
      case Gradient::Kind::conic:
        shade_along<conic_place>(gradient, from_pixels, x, y, part);
        break;
    }
    colors = colors.subspan(part.size());
  }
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
    const uint32_t from = a >> shift & 0xFF00FF;
    return (from << 8) + ((b >> shift & 0xFF00FF) - from) * weight + 0x800080;
  };
  return (mixed(0) >> 8 & 0xFF00FF) | (mixed(8) & 0xFF00FF00);
}

uint32_t texel_at(const Texture& texture, int64_t column, int64_t row) {
  const Image& image = *texture.image;
  column = texel_index(column, image.width(), texture.beyond_x);
  row = texel_index(row, image.height(), texture.beyond_y);
  return column < 0 || row < 0 ? 0
                               : load(image.at(static_cast<int>(column), static_cast<int>(row)));
}

/// A walk through a texture, a step for each pixel.
struct TexelWalk {
  int64_t u;
  int64_t v;
  int64_t du;
  int64_t dv;
};

/// The two texels over each of a batch of points, and the two under it.
struct Corners {  // NOLINT(*-member-init): they are filled before they are read
  std::array<uint32_t, size_t{2} * batch> upper;
  std::array<uint32_t, size_t{2} * batch> lower;

  void take(size_t i, const Color* texel, size_t width) {
    std::memcpy(&upper[2 * i], texel, 2 * sizeof(Color));
    std::memcpy(&lower[2 * i], texel + width, 2 * sizeof(Color));
  }

  void gather(const Texture& texture, TexelWalk walk, size_t count) {
    const Image& image = *texture.image;
    const Color* const texels = image.pixels().data();
    const uint64_t width = image.width();
    const uint64_t height = image.height();
    const auto is_inside = [=](int64_t u, int64_t v) {
      return static_cast<uint64_t>(u >> places) < width - 1 &&
             static_cast<uint64_t>(v >> places) < height - 1;
    };
    const int64_t last_u = walk.u + walk.du * static_cast<int64_t>(count - 1);
    if (walk.dv == 0 && is_inside(walk.u, walk.v) && is_inside(last_u, walk.v)) {
      const Color* const row = texels + (walk.v >> places) * width;
      // The next row of pixels will want the next row of texels, which no CPU foresees.
      const Color* const next = std::min(row + 2 * width, texels + (height - 1) * width);
      for (size_t i = 0; i < count; i += 8)
        __builtin_prefetch(next + ((walk.u + walk.du * static_cast<int64_t>(i)) >> places));
      for (size_t i = 0; i < count; ++i, walk.u += walk.du)
        take(i, row + (walk.u >> places), width);
      return;
    }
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
  for (Corners corners; !colors.empty(); walk.u += batch * walk.du, walk.v += batch * walk.dv) {
    const size_t count = std::min<size_t>(batch, colors.size());
    corners.gather(texture, walk, count);
    const auto& [upper, lower] = corners;
    auto across = static_cast<uint32_t>(walk.u);
    auto down = static_cast<uint32_t>(walk.v);
    for (size_t i = 0; i < count;
         ++i, across += static_cast<uint32_t>(walk.du), down += static_cast<uint32_t>(walk.dv)) {
      const uint32_t weight = across >> (places - 8) & 255;
      store(colors[i],
            between(between(upper[2 * i], upper[2 * i + 1], weight),
                    between(lower[2 * i], lower[2 * i + 1], weight), down >> (places - 8) & 255));
    }
    colors = colors.subspan(count);
  }
}

void shade_texture(const Texture& texture, const Affine& from_pixels, int x, int y,
                   std::span<Color> colors) {
  const Image& image = *texture.image;
  const Vec2 row_start = from_pixels({0.5, y + 0.5});
  const int64_t du = fixed(from_pixels.a, 1e6);
  const int64_t dv = fixed(from_pixels.b, 1e6);
  int64_t u = fixed(row_start.x, 1e10) + x * du;
  int64_t v = fixed(row_start.y, 1e10) + x * dv;
  const bool is_on_texels = ((u ^ one_texel / 2) | (v ^ one_texel / 2) | du | dv) % one_texel == 0;
  if (texture.smooth && !is_on_texels) {
    return shade_smoothly(texture, {u - one_texel / 2, v - one_texel / 2, du, dv}, colors);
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
        texel_at(texture, std::exchange(u, u + du) >> places, std::exchange(v, v + dv) >> places));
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
