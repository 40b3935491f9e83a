#pragma once

#include "sim/core/actors/platformer.hpp"

namespace hazumi {

/// Takes hold of a ladder if up or down asks for that, and climbs one that is held. Returns whether
/// that has moved the body on this tick.
bool climb(Body& body, Platformer& self, Buttons buttons, const PlatformerParams& params,
           const Terrain& terrain);

}  // namespace hazumi
