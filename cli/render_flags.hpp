#pragma once

#include "cli/command.hpp"
#include "raster/output/render_plan.hpp"

namespace hazumi::cli {

/// Which ticks are drawn.
std::vector<Flag> tick_flags(TickChoice& ticks);

/// What is in the picture, and what is written on it.
std::vector<Flag> framing_flags(Framing& framing);
std::vector<Flag> text_flags(Framing& framing);

/// What is made of the frames.
std::vector<Flag> file_flags(RenderRequest& request);

}  // namespace hazumi::cli
