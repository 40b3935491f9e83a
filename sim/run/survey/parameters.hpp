#pragma once

#include <chrono>

#include "sim/engines/tunables.hpp"
#include "sim/run/loaded_game.hpp"

namespace hazumi {

/// How many plays may run side by side, and when a search should stop.
struct Effort {
  int jobs = 1;
  std::chrono::steady_clock::time_point deadline;
};

/// The keys that make a number of the source a parameter.
Record keys_for(const Tunable& tunable, const GameCode& code);

SceneRequest with_parameters(SceneRequest request, const std::vector<Tunable>& tunables,
                             const GameCode& code);

/// A value that is a little different, and that is whole if the source's is.
double changed_value(const Tunable& tunable);

/// Those of the candidates that change the player's path after the tick `first` when they are
/// changed. The request has the player's probes and a timeline. The candidates are tried in groups,
/// and a group that changes anything is halved, for up to 12 s or until the deadline. Throws if the
/// unchanged game fails, or a probe never gives a value.
std::vector<Tunable> find_parameters(const SceneRequest& request, const GuestServices& services,
                                     const std::vector<Tunable>& candidates, const GameCode& code,
                                     int first, const Effort& effort);

}  // namespace hazumi
