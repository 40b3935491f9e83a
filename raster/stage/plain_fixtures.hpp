#pragma once

#include "raster/stage/view.hpp"
#include "sim/core/content.hpp"
#include "sim/core/params.hpp"

namespace hazumi {

/// Draws the slopes, ladders, spikes and goal of a level that has no art.
void paint_plain_fixtures(const Painter& painter, const Content& content,
                          const LevelParams& params);

}  // namespace hazumi
