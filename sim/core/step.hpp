#pragma once

#include <span>

#include "sim/core/actors/combat.hpp"
#include "sim/core/rules.hpp"
#include "sim/core/show/show.hpp"
#include "sim/core/state/state.hpp"

namespace hazumi {

/// Memory that a tick works in. Nothing in it lasts from one tick to the next.
struct Scratch {
  CrowdHash crowd;
  std::vector<Block> platforms;
};

/// Advances the state by one tick, with `buttons` held by the actors of `Content::steered`. It
/// allocates nothing, and reads nothing but its arguments.
///
/// `seen` is for trees whose conditions are on poses, and is read only if `trees_read_poses`.
void step(State& state, const Rules& rules, std::span<const Buttons> buttons, Scratch& scratch,
          const Show& seen = {});

}  // namespace hazumi
