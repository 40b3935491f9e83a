#pragma once

#include "sim/core/step.hpp"

namespace hazumi {

/// Makes `state` that of tick 0, and sizes the scratch memory. Both reuse what they have.
void start(State& state, const Rules& rules, Scratch& scratch);

/// One of them as it is then.
Actor starting_actor(const Rules& rules, const Terrain& terrain, size_t index);

}  // namespace hazumi
