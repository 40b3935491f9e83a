#pragma once

#include <algorithm>
#include <optional>

#include "sim/core/terrain/terrain.hpp"

namespace hazumi {

/// Sweeping a body along one axis.
///
/// Everything is worked in the body's own x and y: a face becomes the coordinate at which the
/// body would touch it, `face - extent`, which is both what is compared, strictly, and what is
/// assigned. No time of impact is computed. So rounding can neither sink a body into a face nor
/// catch it on a seam, and flat tiles give the very numbers that a floor line does.

/// How far along its axis a sweep gets, and what stops it there.
struct Reach {
  double to;
  Surface whose;
};

/// Cuts `reach` short at the first tile, block or platform in the way of a body at `from`. If that
/// is a slope, `slant` becomes its normal.
Reach sweep_y(const Terrain& terrain, Vec2 from, Reach reach, const Extents& extents,
              bool through_one_way, Vec2& slant);
Reach sweep_x(const Terrain& terrain, Vec2 from, Reach reach, const Extents& extents, Vec2& slant);

/// The way that a face points, along the axis on which it cut a move short.
inline double facing_back(double wanted, double reached) {
  return reached < wanted ? -1 : reached > wanted ? 1 : 0;
}

/// Moves a body at `from` as near to the height `y` as the floor line and all else allow.
inline Contact move_y(const Terrain& terrain, Vec2 from, double y, const Extents& extents,
                      bool through_one_way = false) {
  Reach reach{y};
  if (terrain.floor && y > *terrain.floor - extents.below) {
    reach = {*terrain.floor - extents.below, {Surface::Kind::floor}};
  }
  if (terrain.has_blocks()) {
    Vec2 slant;
    reach = sweep_y(terrain, from, reach, extents, through_one_way, slant);
    if (slant.x != 0) return {{from.x, reach.to}, slant, reach.whose};
  }
  return {{from.x, reach.to}, {0, facing_back(y, reach.to)}, reach.whose};
}

/// The same along x.
inline Contact move_x(const Terrain& terrain, Vec2 from, double x, const Extents& extents) {
  Reach reach{x};
  if (terrain.walls) {
    reach.to =
        std::max(std::min(x, terrain.right_wall - extents.side), terrain.left_wall + extents.side);
    if (reach.to != x) reach.whose = {Surface::Kind::wall};
  }
  if (terrain.has_blocks() && reach.to != from.x) {
    Vec2 slant;
    reach = sweep_x(terrain, from, reach, extents, slant);
    if (slant.x != 0) return {{reach.to, from.y}, slant, reach.whose};
  }
  return {{reach.to, from.y}, {facing_back(x, reach.to), 0}, reach.whose};
}

inline bool is_supported(const Terrain& terrain, Vec2 at, const Extents& extents,
                         bool through_one_way = false) {
  return move_y(terrain, at, at.y + 1, extents, through_one_way).at.y <= at.y;
}

/// Whether a body here is inside nothing solid.
bool is_clear(const Terrain& terrain, Vec2 at, const Extents& extents);

/// The lowest y at or above `at` where that is so.
double lifted_clear(const Terrain& terrain, Vec2 at, const Extents& extents);

/// The bounds of a piece of a zone that a body here overlaps.
std::optional<Box> piece_at(const Level& zone, Vec2 at, const Extents& extents);

/// The x within `most` of `from` at which a body can rise to `to` past the corner that is in its
/// way; or else `from.x`.
double round_corner(const Terrain& terrain, Vec2 from, double to, const Extents& extents,
                    double most);

}  // namespace hazumi
