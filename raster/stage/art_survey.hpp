#pragma once

#include <memory>
#include <vector>

#include "sim/load/scene.hpp"

/// What an import learns from looking at a user's pixels.
namespace hazumi {

/// The width of a frame in strips of one height: the narrowest at which each frame has a figure and
/// none is cut through. Failing that, it is their height.
int frame_width_of(const std::vector<std::shared_ptr<const ImageFile>>& strips);

/// Where the first actor's standing pose has pixels that show, within its whole picture.
Box inked_box(const Scene& scene);

}  // namespace hazumi
