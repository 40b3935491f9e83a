#include "raster/vector/upright.hpp"

#include <array>
#include <cstring>

#include "raster/image/words.hpp"
#include "raster/vector/texel_walk.hpp"
#include "sim/base/vectorise.hpp"

namespace hazumi {

// In an upright image, all the pixels of a column lie between the same two columns of texels, and
// likewise for rows. So a block is drawn in stripes, eight pixels wide and a band high. Which
// texels a stripe needs is worked out once. Each row of them is smoothed across once, and each row
// of pixels is then only a mix of two of those.
namespace {

constexpr int stripe_width = 8;
constexpr int band_height = 32;

/// A row of a stripe, as words and as halves of words. They are passed by reference, since the two
/// copies of a vectorised function would pass their values differently.
using Words = uint32_t __attribute__((vector_size(4 * stripe_width)));
using Halves = uint16_t __attribute__((vector_size(4 * stripe_width)));

/// Pixels with each channel in the low byte of a half, where it has room to be multiplied.
struct Spread {
  Halves even;  ///< red and blue
  Halves odd;   ///< green and alpha

  static Spread of(const Words& pixels) { return {Halves(pixels) & 255, Halves(pixels) >> 8}; }

  /// What `between` gives for each pixel.
  Spread toward(const Spread& to, const Halves& weight) const {
    return {((even << 8) + (to.even - even) * weight + 128) >> 8,
            ((odd << 8) + (to.odd - odd) * weight + 128) >> 8};
  }

  void store(Color* pixels) const {
    const Halves packed = even | odd << 8;
    std::memcpy(static_cast<void*>(pixels), &packed, sizeof packed);
  }

  /// What `lay_over` does, with these as its sources.
  void lay_over(Color* pixels) const {
    const Halves rest =
        __builtin_shufflevector(odd, odd, 1, 1, 3, 3, 5, 5, 7, 7, 9, 9, 11, 11, 13, 13, 15, 15) ^
        255;
    Words words;
    std::memcpy(&words, pixels, sizeof words);
    const Spread under = of(words);
    const Spread left{under.even * rest + 128, under.odd * rest + 128};
    words = Words(even | odd << 8) +
            Words((left.even + (left.even >> 8)) >> 8 | ((left.odd + (left.odd >> 8)) & 0xFF00));
    std::memcpy(static_cast<void*>(pixels), &words, sizeof words);
  }
};

/// The rows of texels that a band of pixels lies between.
struct Band {  // NOLINT(*-member-init): the arrays are filled up to the counts
  struct Row {
    int upper;        ///< the lower one is the next in `texels`
    uint32_t weight;  ///< in both halves
  };

  Band(const Paint& paint, int top, int bottom) : height(bottom - top) {
    const auto& texture = std::get<Texture>(paint.source);
    const Image& image = texture.image->pixels();
    for (int i = 0; i < height; ++i) {
      const int64_t v = TexelWalk::from(paint.from_pixels, 0, top + i).v;
      const auto row_at = [&](int64_t y) {
        return &image.at(0, static_cast<int>(texel_index(y, image.height(), texture.beyond_y)));
      };
      const Color* const upper = row_at(v >> TexelWalk::places);
      const Color* const lower = row_at((v >> TexelWalk::places) + 1);
      if (count < 2 || texels[count - 2] != upper || texels[count - 1] != lower) {
        if (count == 0 || texels[count - 1] != upper) texels[count++] = upper;
        texels[count++] = lower;
      }
      rows[i] = {count - 2, TexelWalk::weight(v) * 0x10001};
    }
  }

  int height;
  std::array<Row, band_height> rows;
  int count = 0;
  std::array<const Color*, size_t{2} * band_height> texels;
};

/// The columns of texels that a stripe of pixels lies between.
struct Stripe {
  Stripe(const Texture& texture, const TexelWalk& walk, int offset) {
    const int width = texture.image->bounds().width();
    const int64_t u = walk.u + offset * walk.du;
    const int64_t last = u + (stripe_width - 1) * walk.du;
    first = std::min(u, last) >> TexelWalk::places;
    reach = (std::max(u, last) >> TexelWalk::places) + 2 - first;
    const Words along = Words{0, 1, 2, 3, 4, 5, 6, 7} * static_cast<uint32_t>(walk.du) +
                        static_cast<uint32_t>(u - first * TexelWalk::one_texel);
    weight = Halves((along >> 16 & 255) | (along & 0xFF0000));
    left = along >> TexelWalk::places;
    right = left + 1;
    if (first >= 0 && first + window <= width && reach <= window) return;
    int64_t least = width;
    int64_t most = 0;
    for (int i = 0; i < stripe_width; ++i) {
      const int64_t column = (u + i * walk.du) >> TexelWalk::places;
      left[i] = texel_index(column, width, texture.beyond_x);
      right[i] = texel_index(column + 1, width, texture.beyond_x);
      least = std::min<int64_t>({least, left[i], right[i]});
      most = std::max<int64_t>({most, left[i], right[i]});
    }
    first = std::max(int64_t{0}, std::min<int64_t>(least, width - window));
    reach = width < window ? INT_MAX : most + 1 - first;
    left -= static_cast<uint32_t>(first);
    right -= static_cast<uint32_t>(first);
  }

  /// So many texels of a row can be read at once.
  static constexpr int window = 2 * stripe_width;

  int64_t first;  ///< the column from which `left` and `right` count
  int64_t reach;  ///< how many from there on are needed; more than a window if none can be read
  Words left;
  Words right;
  Halves weight;
};

/// Picks texels from the first so many stripes' widths of a row, with a few instructions where the
/// compiler has them; or with 0, from anywhere in it.
template <int widths>
void pick(Words& some, const Color* texels, const Words& indices) {
#if __has_builtin(__builtin_shuffle)
  if constexpr (widths > 0) {
    Words low;
    Words high;
    std::memcpy(&low, texels, sizeof low);
    std::memcpy(&high, texels + stripe_width, sizeof high);
    some = widths == 1 ? __builtin_shuffle(low, indices) : __builtin_shuffle(low, high, indices);
    return;
  }
#endif
  for (int i = 0; i < stripe_width; ++i) some[i] = load(texels[indices[i]]);
}

/// What the texels of a stripe have in common.
enum class Alphas : uint8_t { clear, opaque, mixed };

template <int widths>
Alphas smooth_across(const Band& band, const Stripe& stripe, Spread* smoothed) {
  Words any{};
  Words all = ~any;
  for (int i = 0; i < band.count; ++i) {
    Words left;
    Words right;
    // The rows of a sprite lie too far apart in its sheet for the CPU to foresee them.
    __builtin_prefetch(band.texels[i] + stripe.first + 2 * Stripe::window);
    pick<widths>(left, band.texels[i] + stripe.first, stripe.left);
    pick<widths>(right, band.texels[i] + stripe.first, stripe.right);
    any |= left | right;
    all &= left & right;
    smoothed[i] = Spread::of(left).toward(Spread::of(right), stripe.weight);
  }
  uint32_t any_bits = 0;
  uint32_t all_bits = ~0U;
  for (int i = 0; i < stripe_width; ++i) {
    any_bits |= any[i];
    all_bits &= all[i];
  }
  return any_bits == 0 ? Alphas::clear : all_bits >= 0xFF000000 ? Alphas::opaque : Alphas::mixed;
}

HAZUMI_VECTORISED void lay_band(Color* corner, int pitch, const Paint& paint, const Rect& area) {
  const auto& texture = std::get<Texture>(paint.source);
  const TexelWalk walk = TexelWalk::from(paint.from_pixels, area.left, area.top);
  const Band band(paint, area.top, area.bottom);
  std::array<Spread, size_t{2} * band_height> smoothed;  // NOLINT(*-member-init)
  for (int done = 0; done < area.width(); done += stripe_width) {
    // The last stripe ends with the block, and leaves alone what it shares with the one before.
    const int x = std::min(done, area.width() - stripe_width);
    const auto is_new = Halves(Words{0, 1, 2, 3, 4, 5, 6, 7} >= static_cast<uint32_t>(done - x));
    const Stripe stripe(texture, walk, x);
    const Alphas alphas =
        stripe.reach <= stripe_width     ? smooth_across<1>(band, stripe, smoothed.data())
        : stripe.reach <= Stripe::window ? smooth_across<2>(band, stripe, smoothed.data())
                                         : smooth_across<0>(band, stripe, smoothed.data());
    if (alphas == Alphas::clear) continue;
    Color* pixels = corner + x;
    for (int i = 0; i < band.height; ++i, pixels += pitch) {
      const auto [upper, weight] = band.rows[i];
      const Spread mixed = smoothed[upper].toward(smoothed[upper + 1], Halves(Words{} + weight));
      if (alphas == Alphas::opaque) {
        mixed.store(pixels);
      } else {
        Spread{mixed.even & is_new, mixed.odd & is_new}.lay_over(pixels);
      }
    }
  }
}

}  // namespace

bool is_upright(const Paint& paint, const Rect& block) {
  const auto* const texture = std::get_if<Texture>(&paint.source);
  if (texture == nullptr || !texture->smooth || block.width() < stripe_width ||
      texture->beyond_x == Texture::Beyond::nothing ||
      texture->beyond_y == Texture::Beyond::nothing) {
    return false;
  }
  const auto walk_at = [&](int y) { return TexelWalk::from(paint.from_pixels, block.left, y); };
  const TexelWalk top = walk_at(block.top);
  return top.dv == 0 && top.u == walk_at(block.bottom - 1).u &&
         !(top.is_on_texels() && walk_at(block.top + 1).is_on_texels());
}

void lay_upright(Image& image, const Rect& place, const Paint& paint, const Rect& block) {
  for (int y = block.top; y < block.bottom; y += band_height) {
    lay_band(&image.at(block.left - place.left, y - place.top), image.width(), paint,
             {block.left, y, block.right, std::min(block.bottom, y + band_height)});
  }
}

}  // namespace hazumi
