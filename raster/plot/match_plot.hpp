#pragma once

#include "raster/plot/chart.hpp"
#include "sim/run/match.hpp"

namespace hazumi {

/// Plays the scene, and charts each matched column twice: the recording with the replay, and then
/// the difference between them.
std::vector<Chart> match_charts(const Game& game, const Scene& scene, const Match& match,
                                const Progress& progress);

}  // namespace hazumi
