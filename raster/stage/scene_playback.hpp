#pragma once

#include <optional>

#include "raster/stage/actors.hpp"
#include "raster/stage/overlays.hpp"
#include "raster/stage/playback.hpp"
#include "sim/run/playing.hpp"

namespace hazumi {

/// A run of a scene, as a view shows it. The scene and the art must outlive it, and the art must
/// also outlive the lists that it fills.
class ScenePlayback : public Playback {
 public:
  /// Actors leave a ghost behind on each of the `strobe` ticks.
  ScenePlayback(const Scene& scene, const View& view, Art& art, Flags<Overlay> overlays,
                std::optional<Ticks> strobe);

  void step() override;
  void stage(DisplayList& list) override;

 private:
  void paint_ghosts(const Painter& painter);

  Playing run_;
  View view_;
  Art& art_;
  Overlays overlays_;
  std::optional<Ticks> strobe_;
  std::vector<Figure> ghosts_;  ///< every actor on each strobe tick so far
};

}  // namespace hazumi
