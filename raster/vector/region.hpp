#pragma once

#include <cstdint>

#include "raster/vector/path.hpp"

namespace hazumi {

enum class FillRule : uint8_t { non_zero, even_odd };

/// What is inside a path, cut to a block of pixels and ready to be covered.
struct Region {
  /// An edge, from its top to its bottom. A horizontal edge has a winding of 0.
  struct Edge {
    Vec2 top;
    Vec2 bottom;
    int winding;
    double slope = 0;  ///< across, for each step down

    void find_slope() { slope = winding == 0 ? 0 : (bottom.x - top.x) / (bottom.y - top.y); }
  };

  Region() = default;
  Region(const Box& upright, const Rect& within);

  /// Throws if the path's edges would take too long to cover.
  Region(const Polylines& lines, FillRule its_rule, const Vec2& shift, const Rect& within);

  /// What is inside a path that has only this arc.
  static Region of_arc(const Arc& arc, FillRule rule, const Vec2& shift, const Rect& within);

  bool is_box() const { return edges.empty() && corners.empty() && !disc; }

  Rect area;  ///< the pixels that it may touch

  /// A region is one of these four. The disc is a small one, and the corners are those of a small
  /// convex shape that nothing cuts.
  Box box;
  std::optional<Arc> disc;
  std::vector<Vec2> corners;
  std::vector<Edge> edges;  ///< in order of their tops, unless it is convex

  FillRule rule = FillRule::non_zero;
  bool is_convex = false;  ///< and small
};

/// A point on the outline counts as inside.
bool is_inside(const Polylines& lines, FillRule rule, Vec2 point);

}  // namespace hazumi
