#pragma once

#include "sim/core/collision.hpp"

namespace hazumi {

void move_ball(Actor& ball, const BallParams& params, const Terrain& terrain);

}  // namespace hazumi
