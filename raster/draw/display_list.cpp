#include "raster/draw/display_list.hpp"

#include <algorithm>

#include "sim/base/overloaded.hpp"

namespace hazumi {
namespace {

Box box_around(const Shape& shape) {
  return std::visit(
      Overloaded{
          [](const Rectangle& rectangle) { return rectangle.box; },
          [](const Quad& quad) {
            Box box = Box{} + quad.corners.front();
            for (const Vec2 corner : quad.corners) box = enclosing(box, Box{} + corner);
            return box;
          },
          [](const Ellipse& e) {
            if (e.rotation != Rotation{}) {
              return grown(Box{} + e.centre, std::max(e.radii.x, e.radii.y));
            }
            return Box{-e.radii.x, -e.radii.y, e.radii.x, e.radii.y} + e.centre;
          },
          [](const Line& line) {
            const double half = line.width / 2;
            return Box{
                std::min(line.from.x, line.to.x) - half, std::min(line.from.y, line.to.y) - half,
                std::max(line.from.x, line.to.x) + half, std::max(line.from.y, line.to.y) + half};
          },
          [](const Sprite& sprite) {
            if (sprite.rotation == Rotation{}) return sprite.target;
            const Vec2 half = Vec2{sprite.target.width(), sprite.target.height()} * 0.5;
            const Vec2 a = sprite.rotation(half);
            const Vec2 b = sprite.rotation({half.x, -half.y});
            const Vec2 reach{std::max(std::abs(a.x), std::abs(b.x)),
                             std::max(std::abs(a.y), std::abs(b.y))};
            return Box{-reach.x, -reach.y, reach.x, reach.y} + sprite.target.middle();
          },
      },
      shape);
}

}  // namespace

void DisplayList::add(const Shape& shape, const Rect& clip) {
  const Box box = box_around(shape);
  const Rect area = pixels_under(box, clip);
  if (!area.empty() && box.width() > 0 && box.height() > 0) items.push_back({shape, area});
}

Damage damage(const DisplayList& before, const DisplayList& after) {
  if (before.bounds() != after.bounds() || before.background != after.background) {
    return Damage(after.bounds());
  }
  // Items that the lists end with alike are set aside, so that one added or removed in the middle
  // does not throw the rest out of step. What remains is compared in pairs.
  std::span<const Item> old_items = before.items;
  std::span<const Item> new_items = after.items;
  while (!old_items.empty() && !new_items.empty() && old_items.back() == new_items.back()) {
    old_items = old_items.first(old_items.size() - 1);
    new_items = new_items.first(new_items.size() - 1);
  }
  Damage damaged;
  for (size_t i = 0; i < std::max(old_items.size(), new_items.size()); ++i) {
    if (i < old_items.size() && i < new_items.size() && old_items[i] == new_items[i]) continue;
    if (i < old_items.size()) damaged.add(old_items[i].area);
    if (i < new_items.size()) damaged.add(new_items[i].area);
  }
  return damaged;
}

}  // namespace hazumi
