#include "sim/core/ball.hpp"

#include "sim/base/maths.hpp"

namespace hazumi {

void move_ball(Actor& ball, const BallParams& params, const Terrain& terrain) {
  const Extents extents = extents_of(params);
  ball.vy += params.gravity;
  const double shortfall = move_y(ball, extents, terrain);
  if (move_x(ball, extents, terrain) != 0) ball.vx = -ball.vx;

  set_on_ground(ball, shortfall > 0);
  if (shortfall != 0) ball.vy = -ball.vy * params.restitution;
  if (ball.on_ground) ball.vx = toward_zero(ball.vx, params.friction);
}

}  // namespace hazumi
