#pragma once

#include "sim/core/actors/platformer.hpp"

namespace hazumi {

/// Starts a dash if its button has just gone down, and carries on one that is under way. Returns
/// whether that has moved the body on this tick.
bool dash(Body& body, Platformer& self, Buttons buttons, const PlatformerParams& params,
          const Terrain& terrain);

}  // namespace hazumi
