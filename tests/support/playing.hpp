#pragma once

#include "sim/core/simulation.hpp"
#include "sim/load/scene.hpp"

namespace hazumi::test {

/// The built-in rules under a scene's own timelines, with all their state in view.
class Playing {
 public:
  explicit Playing(const Scene& scene)
      : scene_(scene), simulation_(scene.params(), *scene.content) {}

  void step(Detail detail = Detail::poses) {
    simulation_.step(scene_.timeline->at(tick() + 1).held, detail);
  }

  World world() const { return simulation_.world(); }
  int tick() const { return world().state.tick; }

 private:
  const Scene& scene_;
  Simulation simulation_;
};

}  // namespace hazumi::test
