#pragma once

#include <span>

#include "sim/core/rules.hpp"
#include "sim/core/state/state.hpp"

namespace hazumi {

/// What moving platforms do to the other actors. `blocks` has one for each of `Content::platforms`,
/// and is what `terrain` has too.

/// Puts the blocks where the platforms are.
void place_platforms(std::span<Block> blocks, const State& state, const Rules& rules);

/// Moves each platform in turn, with whoever it carries or pushes. One who is left inside it dies.
void move_platforms(State& state, const Rules& rules, const Terrain& terrain,
                    std::span<Block> blocks);

/// Which of the platforms a body stands on; -1 for none. One with a foot on firm ground is carried
/// only if its middle is over the platform.
int carrier_of(const Body& body, const Extents& extents, const Terrain& terrain);

}  // namespace hazumi
