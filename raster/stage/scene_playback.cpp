#include "raster/stage/scene_playback.hpp"

#include "raster/stage/actors.hpp"
#include "raster/stage/scenery.hpp"

namespace hazumi {

ScenePlayback::ScenePlayback(const Scene& scene, const View& view, Art& art,
                             Flags<Overlay> overlays, std::optional<Ticks> strobe)
    : run_(scene), view_(view), art_(art), overlays_(scene, overlays), strobe_(strobe) {
  if (strobe) limits::strobe_poses.check(strobe->count() * std::ssize(scene.params().actors));
}

void ScenePlayback::step() {
  const World world = run_.world();
  if (strobe_ && strobe_->contains(world.state.tick)) {
    for (size_t i = 0; i < world.state.actors.size(); ++i) ghosts_.push_back(figure_of(world, i));
  }
  run_.step();
  overlays_.observe(world);
}

void ScenePlayback::stage(DisplayList& list) {
  const Scene& scene = run_.scene();
  const World world = run_.world();
  paint_scenery(list, view_, scene, world, art_);
  const Painter painter(list, view_, world.show.camera.corner + world.show.camera.shake);
  overlays_.paint_behind(painter);
  paint_ghosts(painter);
  for (size_t i = 0; i < world.state.actors.size(); ++i) {
    paint_actor(painter, scene, i, figure_of(world, i), art_);
  }
  overlays_.paint_in_front(painter, world);
}

void ScenePlayback::paint_ghosts(const Painter& painter) {
  const size_t actors = run_.world().state.actors.size();
  for (size_t i = 0; i < ghosts_.size(); ++i) {
    const size_t pose = i / actors;
    const size_t opacity = 70 + 100 * pose / (ghosts_.size() / actors);  // later is stronger
    paint_actor(painter, run_.scene(), i % actors, ghosts_[i], art_, static_cast<uint8_t>(opacity));
  }
}

}  // namespace hazumi
