#pragma once

#include <memory>
#include <vector>

#include "raster/stage/label.hpp"
#include "raster/stage/playback.hpp"

namespace hazumi {

/// Playbacks side by side, in step, with their captions. A plain render is a montage of one.
class Montage : public Playback {
 public:
  struct Panel {
    std::unique_ptr<Playback> playback;
    Rect area;
    Color background;
    Label caption;  ///< at its top
  };

  /// `footer` goes at the bottom of the whole picture.
  Montage(std::vector<Panel> panels, Label footer)
      : panels_(std::move(panels)), footer_(std::move(footer)) {}

  void step() override;
  void will_reach(int tick) override;
  double impact() const override;
  void stage(DisplayList& list) override;
  void finish(Warnings& warnings) override;

 private:
  std::vector<Panel> panels_;
  Label footer_;
};

}  // namespace hazumi
