#pragma once

#include "sim/core/collision.hpp"

namespace hazumi {

/// Where the actor is drawn, given its position and `pose.scale_y`.
Vec2 drawn_position(const Actor& actor, const ActorParams& params, const Terrain& terrain);

}  // namespace hazumi
