#include "raster/stage/montage.hpp"

namespace hazumi {
namespace {

constexpr Color divider_color = rgb(0xb9b6ae);

/// Centred across `area`, a little way in from its top or its bottom.
void add_centred(DisplayList& list, const Label& label, const Rect& area, bool at_top) {
  const int margin = std::clamp(area.height() - label.height(), 0, 4 * label.zoom);
  label.add_to(list, area.left + (area.width() - label.width()) / 2,
               at_top ? area.top + margin : area.bottom - label.height() - margin, area);
}

}  // namespace

void Montage::step() {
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
}

void Montage::stage(DisplayList& list) {
  for (Panel& panel : panels_) {
    const Box box = to_box(panel.area);
    if (panel.background != list.background) list.add(Rectangle{box, panel.background});
    panel.playback->stage(list);
    if (box.left > 0) {
      list.add(Rectangle{{box.left, box.top, box.left + 1, box.bottom}, divider_color});
    }
    if (box.top > 0) {
      list.add(Rectangle{{box.left, box.top, box.right, box.top + 1}, divider_color});
    }
    add_centred(list, panel.caption, panel.area, true);
  }
  add_centred(list, footer_, list.bounds(), false);
}

}  // namespace hazumi
