#pragma once

#include "raster/stage/art.hpp"
#include "raster/stage/view.hpp"
#include "sim/core/show/show.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

/// The layers and the floor line, as the camera sees them. It costs what is in view. Each layer
/// lies on whole pixels, so its tiles show no seams.
void paint_scenery(DisplayList& list, const View& view, const Scene& scene, const World& world,
                   Art& art);

}  // namespace hazumi
