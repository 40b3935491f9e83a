#include "raster/draw/draw.hpp"

#include "raster/draw/shapes.hpp"
#include "raster/draw/sprite.hpp"

namespace hazumi {
namespace {

/// Draws the list's items over what the image has, within `clip`.
void draw_items(Image& image, const DisplayList& list, const Rect& clip) {
  for (const Item& item : list.items) {
    const Rect area = intersection(item.area, clip);
    if (area.empty()) continue;
    std::visit([&](const auto& shape) { draw_shape(image, shape, area); }, item.shape);
  }
}

}  // namespace

Image draw(const DisplayList& list) {
  Image image(list.width, list.height, list.background);
  draw_items(image, list, list.bounds());
  return image;
}

Damage Canvas::show(const DisplayList& list) {
  if (image_.bounds() != list.bounds()) image_ = Image(list.width, list.height);
  const Damage damaged = damage(shown_, list);
  for (const Rect& block : damaged.blocks()) {
    image_.fill(block, list.background);
    draw_items(image_, list, block);
  }
  shown_ = list;
  return damaged;
}

}  // namespace hazumi
