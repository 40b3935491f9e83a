#include "raster/stage/montage.hpp"

namespace hazumi {
namespace {

constexpr Color divider_color = rgb(0xb9b6ae);

}  // namespace

void Montage::step() {
  ++tick_;
  for (Panel& panel : panels_) panel.playback->step();
}

void Montage::will_reach(int tick) {
  for (Panel& panel : panels_) panel.playback->will_reach(tick);
}

double Montage::impact() const {
  double hardest = 0;
  for (const Panel& panel : panels_) hardest = std::max(hardest, panel.playback->impact());
  return hardest;
}

void Montage::finish(Warnings& warnings) {
  for (Panel& panel : panels_) panel.playback->finish(warnings);
  placards_.lettering().take_warnings(warnings);
  if (placards_.has_lost_text()) {
    warn_once(warnings, {{},
                         "a caption does not fit in the picture, and is cut off or left out",
                         "--scale or a smaller --text-size makes room"});
  }
}

void Montage::stage(DisplayList& list) {
  for (Panel& panel : panels_) {
    const Box box = to_box(panel.area);
    if (panel.background != list.background) list.add(Rectangle{box, panel.background});
    panel.playback->stage(list, placards_);
    if (box.left > 0) {
      list.add(Rectangle{{box.left, box.top, box.left + 1, box.bottom}, divider_color});
    }
    if (box.top > 0) {
      list.add(Rectangle{{box.left, box.top, box.right, box.top + 1}, divider_color});
    }
    for (Caption& caption : panel.captions) caption.post(placards_, tick_, panel.playback->rows());
  }
  if (graph_) graph_->stage(list, tick_);
  placards_.pin_up(list);
}

}  // namespace hazumi
