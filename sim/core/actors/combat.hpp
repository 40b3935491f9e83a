#pragma once

#include "sim/core/params.hpp"
#include "sim/core/state/state.hpp"

namespace hazumi {

/// A spatial hash of the actors, made anew on each tick that has a hit box open.
struct CrowdHash {
  Vec2 cell;
  Vec2 reach;              ///< the furthest that any body reaches from its position
  std::vector<int> first;  ///< of each bucket's chain
  std::vector<int> next;
};

/// Sizes the memory that hits need.
void prepare_combat(State& state, const Params& params, CrowdHash& hash);

/// Each open hit box strikes the actors in it that this swing has not yet struck.
void resolve_hits(State& state, const Params& params, CrowdHash& hash);

}  // namespace hazumi
