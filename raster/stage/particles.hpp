#pragma once

#include "raster/stage/art.hpp"
#include "raster/stage/view.hpp"
#include "sim/core/show/show.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

/// Afterimages and dust go behind the actors.
void paint_afterimages(const Painter& painter, const Scene& scene, const World& world, Art& art);
void paint_dust(const Painter& painter, const World& world);

/// Sparks go in front.
void paint_sparks(const Painter& painter, const World& world);

}  // namespace hazumi
