#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "raster/image/words.hpp"
#include "raster/vector/shading.hpp"
#include "sim/base/maths.hpp"
#include "sim/base/vectorise.hpp"

namespace hazumi {
namespace {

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

uint32_t texel_at(const Texture& texture, int64_t column, int64_t row) {
  const Image& image = texture.image->pixels();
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
      const uint32_t weight = across >> (places - 8) & 255;
      store(colors[i],
            between(between(upper[2 * i], upper[2 * i + 1], weight),
                    between(lower[2 * i], lower[2 * i + 1], weight), down >> (places - 8) & 255));
    }
    colors = colors.subspan(count);
  }
}

/// A group of pixels, as words and as halves of words.
constexpr int group = 8;
using Words = uint32_t __attribute__((vector_size(4 * group)));
using Halves = uint16_t __attribute__((vector_size(4 * group)));

/// Picks from so many groups of texels by these indices, with a few instructions where the compiler
/// has them.
template <int groups>
void pick(Words& some, const Color* texels, const Words& indices) {
#if __has_builtin(__builtin_shuffle)
  Words low;
  Words high;
  std::memcpy(&low, texels, sizeof low);
  std::memcpy(&high, texels + group, sizeof high);
  some = groups == 1 ? __builtin_shuffle(low, indices) : __builtin_shuffle(low, high, indices);
#else
  for (int i = 0; i < group; ++i) some[i] = load(texels[indices[i]]);
#endif
}

/// Stores what `between` gives for each pixel of a group.
void mix_group(void* pixels, const Halves& from, const Halves& to, const Halves& weight) {
  const Halves even = (from << 8) + ((to & 255) - (from & 255)) * weight + 128;
  const Halves odd = (from & 0xFF00) + ((to >> 8) - (from >> 8)) * weight + 128;
  const Halves mixed = even >> 8 | (odd & 0xFF00);
  std::memcpy(pixels, &mixed, sizeof mixed);
}

/// Mixes the two texels on either side of each point, for whole groups of pixels. A step is at most
/// two texels, so a group reads two groups of texels and one more, from its leftmost on. The same
/// texels of the row `soon` are brought into the cache meanwhile, since a sprite's rows lie too far
/// apart in its sheet for the CPU to foresee them.
HAZUMI_VECTORISED void smooth_groups(const Color* texels, const Color* soon, int64_t u, int64_t du,
                                     uint32_t* pixels, size_t count) {
  const int64_t back = std::min<int64_t>(0, (group - 1) * du);
  const Words steps =
      Words{0, 1, 2, 3, 4, 5, 6, 7} * static_cast<uint32_t>(du) - static_cast<uint32_t>(back);
  u += back;
  for (size_t done = 0; done < count; done += group, u += group * du) {
    __builtin_prefetch(soon + (u >> places) + group);
    const Color* const leftmost = texels + (u >> places);
    const Words along = steps + static_cast<uint32_t>(u & (one_texel - 1));
    Words left;
    Words right;
    if (std::abs(du) <= one_texel) {
      pick<1>(left, leftmost, along >> places);
      pick<1>(right, leftmost + 1, along >> places);
    } else {
      pick<2>(left, leftmost, along >> places);
      pick<2>(right, leftmost + 1, along >> places);
    }
    mix_group(pixels + done, Halves(left), Halves(right),
              Halves((along >> 16 & 255) | (along & 0xFF0000)));
  }
}

/// Smooths one row of the image across. Near an edge, it works on a copy that goes on past it.
void smooth_across(const Texture& texture, const TexelWalk& walk, SmoothedRows::Row& row,
                   std::vector<Color>& copy) {
  const Image& image = texture.image->pixels();
  const int width = image.width();
  row.pixels.resize(std::max(row.pixels.size(), row.count + group));
  const auto columns_to = [&](size_t point) {
    return std::minmax(
        {walk.u >> places, (walk.u + static_cast<int64_t>(point) * walk.du) >> places});
  };
  const auto [first, last] = columns_to((row.count - 1) | (group - 1));
  const int64_t end = last + int64_t{2} * group + 1;
  if (first >= 0 && end <= width) {
    constexpr int64_t rows_ahead = 4;
    const Color* const last_row = &image.at(0, image.height() - 1);
    const Color* const soon = row.texels + std::min(rows_ahead * width, last_row - row.texels);
    return smooth_groups(row.texels, soon, walk.u, walk.du, row.pixels.data(), row.count);
  }
  copy.resize(std::max<size_t>(copy.size(), end - first));
  // The rest of the last group may be mixed from anything.
  const auto [first_seen, last_seen] = columns_to(row.count - 1);
  const int64_t left = std::clamp<int64_t>(0, first_seen, last_seen + 2);
  const int64_t right = std::clamp<int64_t>(width, left, last_seen + 2);
  if (left < right) std::copy(row.texels + left, row.texels + right, &copy[left - first]);
  for (const auto& [from, to] : {std::pair(first_seen, left), std::pair(right, last_seen + 2)}) {
    for (int64_t at = from; at < to; ++at) {
      const int64_t column = texel_index(at, width, texture.beyond_x);
      copy[at - first] = column < 0 ? colors::transparent : row.texels[column];
    }
  }
  smooth_groups(copy.data(), copy.data(), walk.u - first * one_texel, walk.du, row.pixels.data(),
                row.count);
}

HAZUMI_VECTORISED void mix_rows(const uint32_t* upper, const uint32_t* lower, uint32_t weight,
                                std::span<Color> colors) {
  const Halves weights = Halves{} + static_cast<uint16_t>(weight);
  size_t i = 0;
  for (Halves from, to; i + group <= colors.size(); i += group) {
    std::memcpy(&from, upper + i, sizeof from);
    std::memcpy(&to, lower + i, sizeof to);
    mix_group(&colors[i], from, to, weights);
  }
  for (; i < colors.size(); ++i) store(colors[i], between(upper[i], lower[i], weight));
}

/// Gives the bits that `shade_smoothly` does, for a walk that stays between two rows of the image.
void shade_between_rows(const Texture& texture, const TexelWalk& walk, std::span<Color> colors,
                        SmoothedRows& smoothed) {
  const Image& image = texture.image->pixels();
  auto& [upper, lower] = smoothed.rows;
  for (const int below : {0, 1}) {
    const int64_t y = texel_index((walk.v >> places) + below, image.height(), texture.beyond_y);
    const Color* const texels = &image.at(0, static_cast<int>(y));
    const auto has_it = [&](const SmoothedRows::Row& row) {
      return row.texels == texels && row.u == walk.u && row.count == colors.size();
    };
    SmoothedRows::Row& row = smoothed.rows[below];
    if (below == 0 && !has_it(upper) && has_it(lower)) std::swap(upper, lower);
    if (has_it(row)) continue;
    row.texels = texels;
    row.u = walk.u;
    row.count = colors.size();
    smooth_across(texture, walk, row, smoothed.past_edges);
  }
  mix_rows(upper.pixels.data(), lower.pixels.data(), walk.v >> (places - 8) & 255, colors);
}

void shade_nearest(const Texture& texture, TexelWalk walk, std::span<Color> colors) {
  const Image& image = texture.image->pixels();
  auto [u, v, du, dv] = walk;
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

HAZUMI_VECTORISED void shade_texture(const Texture& texture, const Affine& from_pixels, int x,
                                     int y, std::span<Color> colors, SmoothedRows* rows) {
  const Vec2 row_start = from_pixels({0.5, y + 0.5});
  const int64_t du = fixed(from_pixels.a, 1e6);
  const int64_t dv = fixed(from_pixels.b, 1e6);
  const int64_t u = fixed(row_start.x, 1e10) + x * du;
  const int64_t v = fixed(row_start.y, 1e10) + x * dv;
  const bool is_on_texels = ((u ^ one_texel / 2) | (v ^ one_texel / 2) | du | dv) % one_texel == 0;
  if (!texture.smooth || is_on_texels) return shade_nearest(texture, {u, v, du, dv}, colors);
  const TexelWalk walk{u - one_texel / 2, v - one_texel / 2, du, dv};
  if (rows != nullptr && dv == 0 && std::abs(du) <= 2 * one_texel &&
      texture.beyond_y != Texture::Beyond::nothing) {
    return shade_between_rows(texture, walk, colors, *rows);
  }
  shade_smoothly(texture, walk, colors);
}

}  // namespace hazumi
