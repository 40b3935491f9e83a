#pragma once

#include "raster/stage/actors.hpp"
#include "raster/stage/exposure.hpp"
#include "raster/stage/frame_source.hpp"
#include "raster/stage/overlays.hpp"
#include "raster/stage/own_picture.hpp"
#include "raster/stage/posed_run.hpp"
#include "raster/stage/strobe.hpp"

namespace hazumi {

/// A run of any game, as a view shows it. The scene and the art must outlive it, and the art must
/// also outlive the lists that it fills.
class GameFrames : public FrameSource {
 public:
  GameFrames(const Game& game, const Scene& scene, Watchlist watched, const View& view, Art& art,
             Flags<Overlay> overlays, const std::optional<Strobe>& strobe);

  void step() override;
  void will_reach(const Promise& promise) override { run_.game().will_reach(promise); }
  bool has_impacts() const override { return !run_.game().about().actors.empty(); }
  double impact() const override;
  void stage(DisplayList& list, LabelLayout& labels) override;
  const Rows& rows() const override { return run_.rows(); }
  void finish(Warnings& warnings) override;

  const PosedRun& run() const { return run_; }

 private:
  struct Ghost {
    size_t actor;
    Figure figure;
    uint8_t opacity;
  };

  bool is_posed() const { return run_.game().about().canvas.empty(); }
  void leave_ghosts();
  void paint_own_picture(DisplayList& list);

  std::vector<std::vector<int>> strobe_ticks_;
  PosedRun run_;
  const Scene& scene_;  ///< as it is drawn
  View view_;
  Art& art_;
  Overlays overlays_;
  OwnPicture own_picture_;
  std::string mishap_;  ///< the player's first
  std::vector<Ghost> ghosts_;
  Exposure exposure_;
};

}  // namespace hazumi
