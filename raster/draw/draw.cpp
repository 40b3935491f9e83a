#include "raster/draw/draw.hpp"

#include "raster/draw/coarse.hpp"
#include "raster/draw/shapes.hpp"
#include "raster/draw/sprite.hpp"

namespace hazumi {
namespace {

/// Draws the items over what the image has, within `clip`.
void draw_items(Image& image, std::span<const Item> items, const Rect& clip) {
  for (const Item& item : items) {
    const Rect area = intersection(item.area, clip);
    if (area.empty()) continue;
    std::visit([&](const auto& shape) { draw_shape(image, shape, area); }, item.shape);
  }
}

}  // namespace

Image draw(const DisplayList& list) {
  Image image(list.width, list.height, list.background);
  draw_items(image, list.items, list.bounds());
  return image;
}

/// The list's first items, for as long as they can be drawn small.
void Canvas::take_coarse_items(const DisplayList& list) {
  coarse_items_.clear();
  for (size_t i = 0; list.grain > 1 && i < list.items.size(); ++i) {
    const std::optional<Item> item = coarser(list.items[i], list.grain);
    if (!item) break;
    coarse_items_.push_back(*item);
  }
  const Rect all = coarser(list.bounds(), list.grain);
  if (!coarse_items_.empty() && coarse_.bounds() != all) coarse_.reshape(all.width(), all.height());
}

Damage Canvas::show(const DisplayList& list) {
  if (image_.bounds() != list.bounds()) image_ = Image(list.width, list.height);
  const Damage damaged = damage(shown_, list);
  take_coarse_items(list);
  for (const Rect& block : damaged.blocks()) {
    if (coarse_items_.empty()) {
      image_.fill(block, list.background);
    } else {
      const Rect squares = coarser(block, list.grain);
      coarse_.fill(squares, list.background);
      draw_items(coarse_, coarse_items_, squares);
      enlarge(coarse_, list.grain, image_, block);
    }
    draw_items(image_, std::span(list.items).subspan(coarse_items_.size()), block);
  }
  shown_ = list;
  return damaged;
}

}  // namespace hazumi
