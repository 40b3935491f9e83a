#pragma once

#include "sim/load/scene.hpp"

namespace hazumi {

/// Warns of a seam or a tight gap that would stop a platformer whose keys say nothing of those.
void advise_on_footing(const Settings& settings, const Level& level, Warnings& warnings);

}  // namespace hazumi
