#pragma once

#include "sim/core/show/show.hpp"

namespace hazumi {

/// How many of them the show keeps room for, in a scene of these actors.
size_t room_for_bursts(const Params& params);

/// Adds the dust, sparks and afterimage that an actor has earned on this tick. Its pose comes
/// first.
void add_bursts(Show& show, const State& state, const Rules& rules, size_t index);

}  // namespace hazumi
