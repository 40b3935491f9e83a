#pragma once

#include <bit>

#include "raster/image/composite.hpp"
#include "raster/vector/coverage.hpp"
#include "raster/vector/paint.hpp"

namespace hazumi {

/// Folds numbers into a 64-bit stamp, by which two things are taken to be the same.
struct Stamper {
  uint64_t stamp = 0;

  template <class... Values>
  Stamper& add(Values... values) {
    (fold(bits_of(values)), ...);
    return *this;
  }

 private:
  static uint64_t bits_of(double value) { return std::bit_cast<uint64_t>(value); }
  static uint64_t bits_of(Color color) { return std::bit_cast<uint32_t>(color); }
  template <class Whole>
  static uint64_t bits_of(Whole value) {
    return static_cast<uint64_t>(value);
  }

  void fold(uint64_t bits) {
    stamp = (stamp + (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9 + 1) * 0x9E3779B97F4A7C15;
    stamp ^= stamp >> 32;
  }
};

uint64_t stamp_of(const Region& region);

/// The part of a canvas that may be drawn on.
struct ClipMask {
  /// What is within both this and the region.
  ClipMask narrowed(const Region& region, Coverage& coverage) const;

  /// The shares of a row from x on, or null if they are all whole.
  const uint8_t* shares(int x, int y) const {
    return levels ? &(*levels)[(y - area.top) * area.width() + x - area.left] : nullptr;
  }

  Rect area;
  std::shared_ptr<const std::vector<uint8_t>>
      levels;  ///< for each pixel of that; null if all are 255
  uint64_t stamp = 0;
};

/// One shape painted on a canvas, as a plain value that can wait to be drawn.
struct Mark {
  Region region;  ///< within the clip's area
  Paint paint;
  uint8_t alpha = 255;
  Composite composite = Composite::source_over;
  ClipMask clip;

  /// The pixels that the mark may change.
  Rect area() const { return is_unbounded(composite) ? clip.area : region.area; }

  /// A block in which the mark hides all that was there before.
  Rect hidden() const;

  /// A stamp of all but the pixels of its paint.
  uint64_t stamp_of_shape() const;
};

/// Draws marks on premultiplied images. It keeps its memory between them.
class MarkPainter {
 public:
  /// This thread's own.
  static MarkPainter& local();

  /// The image holds the area `place` of the canvas. Only the pixels of the block are touched, and
  /// what they get does not depend on the block.
  void draw(Image& image, const Rect& place, const Mark& mark, const Rect& block);

  Coverage& coverage() { return coverage_; }

 private:
  void draw_span(Image& image, const Rect& place, const Mark& mark, CoveredSpan span,
                 const Rect& block);
  std::span<Color> colors_of(const Paint& paint, const CoveredSpan& span);

  Coverage coverage_;
  Image colors_;  ///< of the paint: along one span, or in all of `shaded_`
  Rect shaded_;
};

}  // namespace hazumi
