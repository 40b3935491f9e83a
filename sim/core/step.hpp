#pragma once

#include "sim/core/content.hpp"
#include "sim/core/params.hpp"
#include "sim/core/world.hpp"

namespace hazumi {

/// Advances the world by one tick. It allocates nothing, and reads nothing but its arguments.
void step(World& world, const Params& params, const Content& content);

}  // namespace hazumi
