#pragma once

#include "raster/stage/art.hpp"
#include "raster/stage/view.hpp"
#include "sim/core/show/show.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

/// An actor as it is drawn on one tick.
struct Figure {
  Pose pose;
  double heading = 1;
  bool shows = true;
};

Figure figure_of(const World& world, size_t actor);

/// One cell of an actor's sheet, layer by layer, with its feet on the origin and without squash.
std::vector<Sprite> cell_sprites(const ActorLook& look, int cell, bool faces_left, Art& art);

/// Paints one actor as it is posed. `opacity` fades it.
void paint_actor(const Painter& painter, const Scene& scene, size_t index, const Figure& figure,
                 Art& art, uint8_t opacity = 255);

}  // namespace hazumi
