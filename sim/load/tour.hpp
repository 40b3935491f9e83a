#pragma once

#include <string>

#include "sim/load/scene.hpp"

namespace hazumi {

/// A timeline script in which the scene's first actor runs, hops and jumps as far as it can without
/// falling out of the level or leaving the view.
std::string tour_of(const Scene& scene);

}  // namespace hazumi
