#pragma once

#include "raster/stage/ticks.hpp"
#include "sim/run/game.hpp"

namespace hazumi {

/// Poses laid over each other in one picture.
struct Strobe {
  Ticks ticks;
  bool is_spaced = false;         ///< it chooses among those ticks, and does not take them all
  std::optional<double> spacing;  ///< in the scene's pixels; by default, each actor's size
};

/// For each actor, in order, the ticks on which it leaves a ghost; or one list that serves them
/// all.
///
/// A spaced strobe has the first pose and each landing, and between those as many as are clear of
/// each other. It passes over the ticks after a landing, on which a body in the air is still flat.
std::vector<std::vector<int>> strobe_ticks(const Strobe& strobe, const Game& game,
                                           const Scene& scene);

}  // namespace hazumi
