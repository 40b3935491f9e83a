#include "raster/stage/scene_playback.hpp"

#include "raster/stage/actors.hpp"

namespace hazumi {

ScenePlayback::ScenePlayback(const Scene& scene, const View& view, Art& art)
    : run_(scene), view_(view), art_(art) {
  for (const ActorLook& look : scene.look->actors) {
    if (look.sheet) art.image(look.sheet->image);
  }
}

void ScenePlayback::stage(DisplayList& list) {
  const Scene& scene = run_.scene();
  const World& world = run_.world();
  const Painter painter(list, view_, {});
  if (world.floor) {
    const Box seen = painter.visible();
    painter.add(Rectangle{{seen.left, *world.floor - 1, seen.right, *world.floor + 1},
                          scene.params().level.floor_color});
  }
  for (size_t i = 0; i < world.actors.size(); ++i)
    paint_actor(painter, scene, i, world.actors[i], art_);
}

}  // namespace hazumi
