#pragma once

#include "sim/core/params.hpp"
#include "sim/core/tree.hpp"

namespace hazumi {

/// Ticks an actor's tree once, and returns the buttons that it holds.
Buttons think(World& world, size_t actor, const Tree& tree, const PlatformerParams& params);

}  // namespace hazumi
