#pragma once

#include <vector>

#include "sim/core/show/show.hpp"

namespace hazumi {

/// Shows the clip for one more tick, and returns whether that took it past its last frame.
/// It then starts over if it `loops`, and otherwise holds.
bool advance(Playhead& playhead, const Clip& clip, bool loops);

/// Picks a platformer's clip after it has moved, and the cell that it shows.
void animate(Pose& pose, const Actor& actor, const std::vector<Clip>& clips);

}  // namespace hazumi
