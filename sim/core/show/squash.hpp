#pragma once

#include "sim/core/params.hpp"
#include "sim/core/show/show.hpp"

namespace hazumi {

/// Updates `pose.scale_y` after the actor has moved.
void squash_and_stretch(Pose& pose, const Body& body, const SquashParams& params);

}  // namespace hazumi
