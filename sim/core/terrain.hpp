#pragma once

#include <optional>

#include "sim/core/body.hpp"

namespace hazumi {

/// What bodies run into.
struct Terrain {
  std::optional<double> floor;
  bool walls = false;
  double left_wall = 0;
  double right_wall = 0;
};

enum class Contact : uint8_t { none, ground };

/// Adds vy to y, stopping at the ground. The speed is left for the caller to answer.
inline Contact move_y(Actor& actor, const Extents& extents, const Terrain& terrain) {
  actor.y += actor.vy;
  if (!terrain.floor || actor.y <= *terrain.floor - extents.below) return Contact::none;
  actor.y = *terrain.floor - extents.below;
  return Contact::ground;
}

/// Adds vx to x, and returns whether a wall stopped it.
inline bool move_x(Actor& actor, const Extents& extents, const Terrain& terrain) {
  actor.x += actor.vx;
  if (!terrain.walls) return false;
  const double least = terrain.left_wall + extents.side;
  const double most = terrain.right_wall - extents.side;
  if (actor.x >= least && actor.x <= most) return false;
  actor.x = actor.x < least ? least : most;
  return true;
}

}  // namespace hazumi
