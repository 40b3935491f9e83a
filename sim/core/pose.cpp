#include "sim/core/pose.hpp"

#include <algorithm>

#include "sim/base/maths.hpp"

namespace hazumi {

double snapped(double value, Snap snap) {
  switch (snap) {
    case Snap::floor: return std::floor(value);
    case Snap::round: return round_half_up(value);
    case Snap::trunc: return std::trunc(value);
    case Snap::none: break;
  }
  return value;
}

Vec2 drawn_position(const Actor& actor, const ActorParams& params, const Terrain& terrain) {
  if (const PlatformerParams* platformer = params.platformer()) {
    return {snapped(actor.x, platformer->snap), snapped(actor.y, platformer->snap)};
  }
  const double radius = params.ball()->radius;
  const double drawn_radius = radius * actor.pose.scale_y;
  if (params.squash.style == SquashStyle::eased) return {actor.x, actor.y + radius - drawn_radius};
  if (!terrain.floor) return {actor.x, actor.y};
  return {actor.x, std::min(actor.y, *terrain.floor - drawn_radius)};
}

}  // namespace hazumi
