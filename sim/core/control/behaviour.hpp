#pragma once

#include "sim/core/show/show.hpp"

namespace hazumi {

/// Ticks an actor's tree once, and returns the buttons that it holds.
Buttons think(State& state, const Rules& rules, const Terrain& terrain, const Show& seen,
              size_t actor);

}  // namespace hazumi
