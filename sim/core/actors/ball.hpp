#pragma once

#include "sim/base/maths.hpp"
#include "sim/core/params.hpp"
#include "sim/core/state/actor.hpp"
#include "sim/core/terrain/collision.hpp"

namespace hazumi {

/// The ball. kinds.hpp says what each kind must have.

inline Extents extents_of(const BallParams& ball) {
  return {ball.radius, ball.radius, ball.radius};
}

inline Ball at_start(const BallParams& /*params*/, const Body& /*body*/, Random /*random*/) {
  return {};
}

/// Off a slope it keeps its speed along the face, and `restitution` of that against it.
inline void bounce_off(Body& body, Vec2 normal, double restitution) {
  const double change = std::min(0.0, dot({body.vx, body.vy}, normal)) * (1 + restitution);
  body.vx -= change * normal.x;
  body.vy -= change * normal.y;
}

inline void move(Body& body, Ball& /*ball*/, const BallParams& params, const Terrain& terrain) {
  const Extents extents = extents_of(params);
  body.vy += params.gravity;
  const Contact down = move_y(terrain, body.position(), body.y + body.vy, extents);
  const Contact across = move_x(terrain, down.at, body.x + body.vx, extents);
  body.x = across.at.x;
  body.y = across.at.y;
  if (terrain.has_slopes && (down.is_slanted() || across.is_slanted())) {
    body.set_on_ground(down.is_ground() || across.is_ground());
    bounce_off(body, down.normal, params.restitution);
    bounce_off(body, across.normal, across.is_slanted() ? params.restitution : 1);
  } else {
    if (across.stopped()) body.vx = -body.vx;
    body.set_on_ground(down.is_ground());
    if (down.stopped()) body.vy = -body.vy * params.restitution;
  }
  if (body.on_ground) body.vx = toward_zero(body.vx, params.friction);
}

inline void take_blow(Ball& /*ball*/, const AttackParams& /*attack*/) {}
inline void fall_out(Ball& /*ball*/) {}
inline void come_back(Ball& /*fresh*/, const Ball& /*old*/) {}
inline double heading_of(const Body& body, const Ball& /*ball*/) { return sign(body.vx); }

}  // namespace hazumi
