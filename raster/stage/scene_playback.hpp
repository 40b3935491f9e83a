#pragma once

#include "raster/stage/art.hpp"
#include "raster/stage/playback.hpp"
#include "raster/stage/view.hpp"
#include "sim/run/run.hpp"

namespace hazumi {

/// A run of a scene, as a view shows it. The scene and the art must outlive it, and the art must
/// also outlive the lists that it fills.
class ScenePlayback : public Playback {
 public:
  /// Decodes the scene's images, so that a damaged one is found before anything is written.
  ScenePlayback(const Scene& scene, const View& view, Art& art);

  void step() override { run_.step(); }
  void stage(DisplayList& list) override;

 private:
  Run run_;
  View view_;
  Art& art_;
};

}  // namespace hazumi
