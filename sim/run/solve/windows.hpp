#pragma once

#include "sim/io/progress.hpp"
#include "sim/run/solve/runner.hpp"

namespace hazumi {

/// The ticks to which one change of buttons can be moved, all else being kept.
struct Window {
  Change change;
  int earliest = 0;
  int latest = 0;
  std::vector<Vec2> places;  ///< where the player is, just before each of those ticks
};

/// For each change up to the tick on which the route wins. The route should run on past that, since
/// a change that is moved may win later.
std::vector<Window> windows_of(const Route& route, int wins_on, Crew& crew,
                               const Progress& progress);

}  // namespace hazumi
