#pragma once

#include "sim/base/geometry.hpp"
#include "sim/core/params.hpp"
#include "sim/core/world.hpp"

namespace hazumi {

/// How far a body reaches from its actor's x, y.
struct Extents {
  double side = 0;
  double above = 0;
  double below = 0;
};

inline Extents extents_of(const BallParams& ball) {
  return {ball.radius, ball.radius, ball.radius};
}
inline Extents extents_of(const PlatformerParams& body) { return {body.width / 2, body.height, 0}; }

inline Extents extents_of(const ActorParams& params) {
  return std::visit([](const auto& kind) { return extents_of(kind); }, params.kind);
}

inline Box body_at(Vec2 at, const Extents& extents) {
  return {at.x - extents.side, at.y - extents.above, at.x + extents.side, at.y + extents.below};
}

inline Box body_of(const Actor& actor, const Extents& extents) {
  return body_at(actor.position(), extents);
}

/// Records whether the actor ends this tick on the ground, and raises `land` as it arrives.
inline void set_on_ground(Actor& actor, bool on_ground) {
  if (on_ground) actor.impact = std::abs(actor.vy);
  if (on_ground && !actor.on_ground) actor.events.add(Event::land);
  actor.on_ground = on_ground;
}

}  // namespace hazumi
