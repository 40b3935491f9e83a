#pragma once

#include <vector>

#include "sim/core/state/actor.hpp"

namespace hazumi {

struct NodeState {
  int count = 0;  ///< ticks, tries or the running child, as the node has it
  int ready = 0;  ///< the live tick from which a cooldown is over
  bool running = false;
  bool done = false;  ///< it has succeeded, and waits for the rest of a parallel

  bool operator==(const NodeState&) const = default;
};

/// All that decides what happens next in a run, and nothing else. It is sized at the start.
struct State {
  int tick = 0;
  int live_tick = 0;  ///< counts only the ticks that are not frozen
  bool frozen = false;
  int freeze = 0;  ///< frozen ticks still to come
  std::vector<Actor> actors;
  std::vector<NodeState> nodes;  ///< of every tree, one after another
  std::vector<uint64_t> struck;  ///< for each actor, a bit for each that its swing has struck

  bool operator==(const State&) const = default;
};

/// The same for equal states, on every machine.
uint64_t hash_of(const State& state);

}  // namespace hazumi
