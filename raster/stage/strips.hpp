#pragma once

#include <memory>
#include <vector>

#include "sim/load/files.hpp"

namespace hazumi {

/// The width of a frame in strips of one height: the narrowest at which each frame has a figure and
/// none is cut through. Failing that, it is their height.
int frame_width_of(const std::vector<std::shared_ptr<const ImageFile>>& strips);

}  // namespace hazumi
