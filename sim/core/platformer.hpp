#pragma once

#include "sim/core/collision.hpp"

namespace hazumi {

/// The one controller: a tick of jumping, falling and running under `buttons`.
void move_platformer(Actor& actor, Buttons buttons, const PlatformerParams& params,
                     const Terrain& terrain);

}  // namespace hazumi
