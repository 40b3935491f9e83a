#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "raster/image/image.hpp"
#include "raster/image/words.hpp"

namespace hazumi {

/// A colour as a GIF can show it: the word of an opaque pixel, or `clear` where alpha is under a
/// half.
using FlatColor = uint32_t;
inline constexpr FlatColor clear = 0;

inline FlatColor flatten(const Color& color) {
  const uint32_t word = load(color);
  return word >> 31 == 0 ? clear : word | 0xFF000000;
}

struct ColorRun {
  FlatColor color = clear;
  uint32_t length = 0;
};

/// The pixels of an area as runs of one colour, row after row.
std::vector<ColorRun> runs_of(const Image& image, const Rect& area);

/// A number for each of a set of colours. It is a hash table with open addressing.
class ColorTable {
 public:
  struct Entry {
    FlatColor color = clear;  ///< `clear` marks an empty place
    uint64_t value = 0;
  };

  uint64_t& operator[](FlatColor color);
  uint64_t at(FlatColor color) const { return entries_[place_of(color)].value; }
  size_t size() const { return size_; }

  /// The entries, in order of colour.
  std::vector<Entry> sorted() const;

 private:
  size_t place_of(FlatColor color) const;

  std::vector<Entry> entries_{64};
  size_t size_ = 0;
};

/// The first colours of an animation, of which there are at most 255. Index 0 is clear.
class Palette {
 public:
  static constexpr size_t most_colors = 255;

  /// Adds the counted colours that the palette lacks, commonest first, so that most frames use only
  /// low indices, which have short codes. Once it has `most`, a colour takes the index of the
  /// nearest. It returns false if that is more than `most_levels` away.
  bool grow(const ColorTable& counts, size_t most, int most_levels);

  std::span<const FlatColor> colors() const { return colors_; }

  /// Turns runs of its colours into indices.
  void map(std::span<const ColorRun> runs, std::vector<uint8_t>& indices) const;

 private:
  std::vector<FlatColor> colors_{clear};
  ColorTable indices_;
};

}  // namespace hazumi
