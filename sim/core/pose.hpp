#pragma once

#include "sim/core/collision.hpp"

namespace hazumi {

/// A coordinate as it is drawn.
double snapped(double value, Snap snap);

/// Where the actor is drawn, given its position and `pose.scale_y`.
Vec2 drawn_position(const Actor& actor, const ActorParams& params, const Terrain& terrain);

}  // namespace hazumi
