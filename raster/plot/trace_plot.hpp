#pragma once

#include "raster/plot/chart.hpp"
#include "sim/io/progress.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

/// A chart of each column over the ticks, with the events marked. With no columns named, it shows
/// how the first few actors move.
std::vector<Chart> plot_trace(const Scene& scene, const std::vector<std::string>& names, int ticks,
                              const Progress& progress);

}  // namespace hazumi
