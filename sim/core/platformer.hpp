#pragma once

#include "sim/core/collision.hpp"

namespace hazumi {

/// The one controller: a tick of a platformer under `buttons` is these two, in this order.
void jump_and_fall(Actor& actor, Buttons buttons, const PlatformerParams& params,
                   const Terrain& terrain);
void run(Actor& actor, Buttons buttons, const PlatformerParams& params, const Terrain& terrain);

}  // namespace hazumi
