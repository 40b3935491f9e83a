#pragma once

#include "sim/core/content.hpp"
#include "sim/core/params.hpp"
#include "sim/core/terrain.hpp"
#include "sim/core/world.hpp"

namespace hazumi {

/// The level, with its positions worked out for the size of the canvas.
Terrain terrain_of(const Params& params);

/// Makes `world` the state at tick 0, reusing its memory.
void start(World& world, const Params& params, const Content& content);

}  // namespace hazumi
