#include "sim/load/map/map.hpp"

namespace hazumi {
namespace {

/// The tile's picture stretched to `size`, standing on `corner`, its bottom left.
Box stretched(const Tile& tile, Vec2 corner, Vec2 size, bool diagonal) {
  const Vec2 own{1.0 * tile.source.width(), 1.0 * tile.source.height()};
  Vec2 scale{size.x / own.x, size.y / own.y};
  Vec2 drawn = size;
  if (tile.keeps_aspect) {
    scale.x = scale.y = std::min(scale.x, scale.y);
    drawn = own * scale.x;
    corner = corner + Vec2{size.x - drawn.x, drawn.y - size.y} * 0.5;
  }
  if (diagonal) std::swap(drawn.x, drawn.y);
  return Box{0, -drawn.y, drawn.x, 0} + corner +
         Vec2{tile.offset.x * scale.x, tile.offset.y * scale.y};
}

}  // namespace

void TileLayer::note_used(size_t tiles) {
  std::vector<bool> seen(tiles);
  for (const TileRef placed : cells) {
    if (placed.empty() || seen[placed.index()]) continue;
    seen[placed.index()] = true;
    used.push_back(placed.index());
  }
}

Box box_in_cell(const Tile& tile, const Box& cell, Flip flip) {
  const Box size = tile.fills_cell ? cell : to_box(tile.placed.value_or(tile.source));
  return stretched(tile, {cell.left, cell.bottom}, {size.width(), size.height()}, flip.diagonal);
}

Box box_of_object(const Tile& tile, const MapObject& object) {
  return stretched(tile, {object.box.left, object.box.bottom},
                   {object.box.width(), object.box.height()}, object.tile.flip().diagonal);
}

}  // namespace hazumi
