#pragma once

#include "sim/core/params.hpp"
#include "sim/core/world.hpp"

namespace hazumi {

/// Updates `pose.scale_y` after the actor has moved.
void squash_and_stretch(Actor& actor, const SquashParams& params);

}  // namespace hazumi
