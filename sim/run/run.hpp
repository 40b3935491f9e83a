#pragma once

#include "sim/core/start.hpp"
#include "sim/core/step.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

/// A scene being played, from tick 0. The scene must outlive it.
class Run {
 public:
  explicit Run(const Scene& scene) : scene_(&scene) { restart(); }

  /// Back to tick 0, with the scene's parameters as they are now.
  void restart() { start(world_, scene_->params(), *scene_->content); }

  void step(Detail detail = Detail::poses) {
    hazumi::step(world_, scene_->params(), *scene_->content, detail);
  }

  const Scene& scene() const { return *scene_; }
  const World& world() const { return world_; }

 private:
  const Scene* scene_;
  World world_;
};

}  // namespace hazumi
