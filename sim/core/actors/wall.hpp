#pragma once

#include "sim/core/actors/platformer.hpp"

namespace hazumi {

/// Notes which side has a wall within reach of a body in the air. The jump does the rest.
void feel_for_wall(const Body& body, Platformer& self, Buttons buttons,
                   const PlatformerParams& params, const Terrain& terrain);

}  // namespace hazumi
