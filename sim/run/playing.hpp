#pragma once

#include "sim/core/simulation.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

/// A scene being played under its own timelines, from tick 0. The scene must outlive it.
class Playing {
 public:
  explicit Playing(const Scene& scene)
      : scene_(&scene), simulation_(scene.params(), *scene.content) {}

  /// Back to tick 0, with the scene's parameters as they are now.
  void restart() { simulation_.restart(scene_->params(), *scene_->content); }

  void step(Detail detail = Detail::poses) {
    const Content& content = *scene_->content;
    const bool steered = !content.steered.empty();
    simulation_.step(
        steered ? content.actors[content.steered.front()].timeline->at(tick() + 1).held : Buttons{},
        detail);
  }

  const Scene& scene() const { return *scene_; }
  World world() const { return simulation_.world(); }
  int tick() const { return world().state.tick; }

 private:
  const Scene* scene_;
  Simulation simulation_;
};

}  // namespace hazumi
