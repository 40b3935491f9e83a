#pragma once

#include "sim/core/content.hpp"
#include "sim/core/params.hpp"

namespace hazumi {

/// Makes `world` the state at tick 0, reusing its memory.
void start(World& world, const Params& params, const Content& content);

}  // namespace hazumi
