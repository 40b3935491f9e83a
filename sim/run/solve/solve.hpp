#pragma once

#include "sim/run/solve/search.hpp"
#include "sim/run/solve/windows.hpp"

namespace hazumi {

struct Solution {
  Result result = Result::unknown;
  Route route;            ///< to the goal, or else to the nearest that was found
  int64_t simulated = 0;  ///< ticks, in the search
  int64_t tidying = 0;    ///< and after it
  std::vector<Window> windows;

  std::vector<Vec2> path;  ///< of the player, from tick 0; empty if the game has no position
  std::vector<Vec2> reached;
  std::vector<Box> goal_cells;
};

/// Looks for a route. One that is found has been replayed in a fresh game.
Solution solve(const Quest& quest, bool with_windows, const Progress& progress, Warnings& warnings);

/// For a person: why there is no route, and how near the search came.
std::string describe_failure(const Solution& solution);

/// The tick on which the route wins in a fresh game, if it does. `path` gets the player's.
std::optional<int> replay(const Quest& quest, const Route& route,
                          std::vector<Vec2>* path = nullptr);

}  // namespace hazumi
