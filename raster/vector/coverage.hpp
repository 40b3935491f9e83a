#pragma once

#include <algorithm>
#include <cstdint>

#include "raster/vector/region.hpp"

namespace hazumi {

/// A share from 0 to 1, as one from 0 to 255.
inline uint8_t level_of(double share) {
  // Halves round up, and there is no call to libm on this hot path.
  return static_cast<uint8_t>((static_cast<int>(std::clamp(share, 0.0, 1.0) * 510) + 1) / 2);
}

/// Some pixels of a row, and the share of each that a region covers, from 0 to 255.
struct CoveredSpan {
  int y;
  int x;
  int length;
  int levels;  ///< where theirs start in Coverage::levels; or -1 if all have `level`
  uint8_t level;
};

/// Works out the area of each pixel that lies inside a region. It keeps its memory between uses.
class Coverage {
 public:
  /// Finds the spans of the rows from `top` up to `bottom`, in reading order.
  void find(const Region& region, int top, int bottom);

  const std::vector<CoveredSpan>& spans() const { return spans_; }
  const uint8_t* levels(const CoveredSpan& span) const {
    return span.levels < 0 ? nullptr : &levels_[span.levels];
  }

 private:
  /// The part of an edge within one row.
  struct Piece {
    double top;
    double bottom;
    double top_x;
    double bottom_x;
    int winding;
    int first_column;
    int last_column;

    double x_at(double y) const {
      return top_x + (bottom_x - top_x) * ((y - top) / (bottom - top));
    }
  };

  /// A piece where it crosses a slice of the row.
  struct Crossing {
    double top_x;
    double bottom_x;
    int winding;
  };

  void cover_box(const Region& region, int top, int bottom);
  void cover_small_disc(const Region& region, int top, int bottom);
  void cover_convex(const Region& region, int top, int bottom);
  void cover_edge(const Region::Edge& edge, const Rect& rows);
  void cover_row(int y, const Region& region);
  int cover_tangle(std::span<const Piece> pieces, int winding);
  int cover_slice(std::span<const Piece> pieces, double top, double bottom, int winding,
                  int splits_left);
  void add_levels(int y, int x, std::span<double> changes, int length, double share);
  bool is_in(int winding) const {
    return rule_ == FillRule::non_zero ? winding != 0 : (winding & 1) != 0;
  }

  FillRule rule_ = FillRule::non_zero;
  std::vector<CoveredSpan> spans_;
  std::vector<uint8_t> levels_;
  std::vector<const Region::Edge*> active_;
  std::vector<Piece> pieces_;
  std::vector<double> heights_;
  std::vector<Crossing> crossings_;
  std::vector<double>
      changes_;  ///< for each column, by how much its coverage exceeds that of the one before
};

}  // namespace hazumi
