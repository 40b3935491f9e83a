#pragma once

#include "sim/core/body.hpp"

/// Sweeping a body along one axis.
///
/// Everything is worked in the actor's own x and y: a face becomes the coordinate at which the
/// actor would touch it, `face - extent`, which is both what is compared, strictly, and what is
/// assigned. No time of impact is computed. So rounding can neither sink a body into a face nor
/// catch it on a seam, and flat tiles give the very numbers that a floor line does.
namespace hazumi {

/// The y nearest to `to` that a body at `from` can reach among tiles and blocks.
double sweep_y(const Level& level, Vec2 from, double to, const Extents& extents,
               bool through_one_way);
double sweep_x(const Level& level, Vec2 from, double to, const Extents& extents);

/// The same, with the floor line and the walls too.
inline double reach_y(const Terrain& terrain, Vec2 from, double to, const Extents& extents,
                      bool through_one_way = false) {
  if (terrain.floor && to > *terrain.floor - extents.below) to = *terrain.floor - extents.below;
  return terrain.level != nullptr ? sweep_y(*terrain.level, from, to, extents, through_one_way)
                                  : to;
}

inline double reach_x(const Terrain& terrain, Vec2 from, double to, const Extents& extents) {
  if (terrain.walls) {
    to =
        std::max(std::min(to, terrain.right_wall - extents.side), terrain.left_wall + extents.side);
  }
  return terrain.level != nullptr ? sweep_x(*terrain.level, from, to, extents) : to;
}

inline bool is_supported(const Terrain& terrain, Vec2 at, const Extents& extents,
                         bool through_one_way = false) {
  return reach_y(terrain, at, at.y + 1, extents, through_one_way) <= at.y;
}

/// Adds vy to y as far as it goes, and returns by how much it fell short: over 0 on the ground, and
/// under 0 at a ceiling. The speed is left for the caller to answer.
inline double move_y(Actor& actor, const Extents& extents, const Terrain& terrain,
                     bool through_one_way = false) {
  const double wanted = actor.y + actor.vy;
  actor.y = reach_y(terrain, actor.position(), wanted, extents, through_one_way);
  return wanted - actor.y;
}

/// The same along x.
inline double move_x(Actor& actor, const Extents& extents, const Terrain& terrain) {
  const double wanted = actor.x + actor.vx;
  actor.x = reach_x(terrain, actor.position(), wanted, extents);
  return wanted - actor.x;
}

/// The lowest y at or above `at` where the body is inside nothing solid.
double lifted_clear(const Level& level, Vec2 at, const Extents& extents);

/// The x within `most` of `from` at which a body can rise to `to` past the corner that is in its
/// way; or else `from.x`.
double round_corner(const Terrain& terrain, Vec2 from, double to, const Extents& extents,
                    double most);

}  // namespace hazumi
