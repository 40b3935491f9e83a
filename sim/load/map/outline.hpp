#pragma once

#include <vector>

#include "sim/load/map/map.hpp"

namespace hazumi {

/// The edge of a shape in a map.
struct Outline {
  std::vector<Vec2> points;
  bool closed = true;

  /// Whether every side runs along x or y, so that boxes can be it exactly.
  bool is_upright() const;
  Box bounds() const;
};

/// Turned and in place; with no points for a shape that has no size.
Outline outline_of(const MapObject& object);

/// Upright boxes that fill a closed outline, or lie just under an open one. A slope becomes steps
/// about `step` wide.
std::vector<Box> boxes_of(const Outline& outline, double step);

}  // namespace hazumi
