#pragma once

#include "raster/draw/image.hpp"
#include "sim/run/solve/solve.hpp"

namespace hazumi {

/// The whole level, everywhere that a search reached, its route, and any windows along that.
Image draw_reach_map(const Quest& quest, const Solution& solution);

}  // namespace hazumi
