#include "sim/core/pose.hpp"

#include <algorithm>

#include "sim/base/maths.hpp"

namespace hazumi {
namespace {

/// A coordinate as it is drawn.
double snapped(double value, Snap snap) {
  switch (snap) {
    case Snap::floor: return std::floor(value);
    case Snap::round: return round_half_up(value);
    case Snap::trunc: return std::trunc(value);
    case Snap::none: break;
  }
  return value;
}

}  // namespace

Vec2 drawn_position(const Actor& actor, const ActorParams& params, const Terrain& terrain) {
  if (const PlatformerParams* platformer = params.platformer()) {
    return {snapped(actor.x, platformer->snap), snapped(actor.y, platformer->snap)};
  }
  const double radius = params.ball()->radius;
  const double drawn_radius = radius * actor.pose.scale_y;
  if (params.squash.style == SquashStyle::eased) return {actor.x, actor.y + radius - drawn_radius};
  // The ground is looked for from well above, with the height that the ball is drawn at.
  const Vec2 above{actor.x, actor.y - std::max(0.0, drawn_radius - radius) - 0.5};
  return {actor.x, reach_y(terrain, above, actor.y, {radius, 0, drawn_radius})};
}

}  // namespace hazumi
