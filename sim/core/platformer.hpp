#pragma once

#include "sim/core/collision.hpp"

namespace hazumi {

/// The one controller: a tick of jumping, falling and running under `buttons`.
void move_platformer(Actor& actor, Buttons buttons, const PlatformerParams& params,
                     const Terrain& terrain);

/// Its jumping and falling alone, which on a floor line do not depend on the running.
void move_platformer_vertically(Actor& actor, Buttons buttons, const PlatformerParams& params,
                                const Terrain& terrain);

}  // namespace hazumi
