#include "sim/load/map/ground.hpp"

#include <algorithm>

#include "sim/base/strings.hpp"
#include "sim/load/map/outline.hpp"

namespace hazumi {
namespace {

/// From a tile's own pixels to the box in which it is placed.
Vec2 placed(Vec2 point, const Tile& tile, Flip flip, const Box& box) {
  Vec2 size{1.0 * tile.source.width(), 1.0 * tile.source.height()};
  if (flip.diagonal) {
    std::swap(point.x, point.y);
    std::swap(size.x, size.y);
  }
  return {box.left + (flip.x ? size.x - point.x : point.x) * box.width() / size.x,
          box.top + (flip.y ? size.y - point.y : point.y) * box.height() / size.y};
}

std::vector<Selector> selectors_of(const GroundChoice::Selectors& texts) {
  return texts ? std::vector<Selector>(texts->begin(), texts->end()) : std::vector<Selector>{};
}

class GroundBuilder {
 public:
  GroundBuilder(const Map& map, const GroundChoice& choice)
      : map_(map),
        solid_(selectors_of(choice.solid)),
        one_way_(selectors_of(choice.one_way)),
        grid_(map.grid()),
        tiles_(grid_.columns * grid_.rows) {}

  Level build(Warnings& warnings) {
    for (const MapLayer& layer : map_.layers) {
      if (const auto* tiles = std::get_if<TileLayer>(&layer.content)) add_tiles(layer, *tiles);
      if (const auto* objects = std::get_if<ObjectLayer>(&layer.content)) {
        for (const MapObject& object : objects->objects) add_object(layer, object);
      }
    }
    if (slanted_ > 0) {
      warnings.push_back({{map_.path},
                          "the ground has " + counted(slanted_, "sloped, round or rotated shape") +
                              "; steps of upright boxes stand in"});
    }
    return {grid_, std::move(tiles_), std::move(blocks_)};
  }

 private:
  Solidity solidity_of(const MapLayer& layer, const Properties& own) const {
    const auto picks = [&](const Selector& selector) { return selector.picks(layer, own); };
    if (std::ranges::any_of(one_way_, picks)) return Solidity::one_way;
    const bool ladder = own.contains("ladder") && own.at("ladder") == "true";
    return !ladder && std::ranges::any_of(solid_, picks) ? Solidity::solid : Solidity::empty;
  }

  void add_tiles(const MapLayer& layer, const TileLayer& tiles) {
    std::vector<Solidity> by_tile(map_.tiles.size());
    for (const size_t tile : tiles.used)
      by_tile[tile] = solidity_of(layer, map_.tiles[tile].properties);
    const CellGrid grid = tiles.grid();
    for (int i = 0; i < std::ssize(tiles.cells); ++i) {
      const TileRef cell = tiles.cells[i];
      if (cell.empty() || by_tile[cell.index()] == Solidity::empty) continue;
      const Tile& tile = map_.tiles[cell.index()];
      const Box box =
          box_in_cell(tile, grid.box_of(i % grid.columns, i / grid.columns), cell.flip()) +
          layer.placement.offset;
      if (tile.shapes.empty()) add_box(box, by_tile[cell.index()]);
      add_shapes(tile, cell.flip(), box, {}, by_tile[cell.index()]);
    }
  }

  void add_object(const MapLayer& layer, MapObject object) {
    const Solidity solidity = solidity_of(layer, object.properties);
    if (solidity == Solidity::empty) return;
    object.at = object.at + layer.placement.offset;
    if (!object.tile.empty()) {
      const Tile& tile = map_.tiles[object.tile.index()];
      object.box = box_of_object(tile, object);
      if (!tile.shapes.empty()) {
        return add_shapes(tile, object.tile.flip(), object.box, object, solidity);
      }
    }
    add_outline(outline_of(object), solidity);
  }

  /// `box` is measured from the holder, and turns with it.
  void add_shapes(const Tile& tile, Flip flip, const Box& box, const MapObject& holder,
                  Solidity solidity) {
    for (const MapObject& shape : tile.shapes) {
      Outline outline = outline_of(shape);
      for (Vec2& point : outline.points) {
        point = holder.at + holder.rotation(placed(point, tile, flip, box));
      }
      add_outline(outline, solidity);
    }
  }

  void add_outline(const Outline& outline, Solidity solidity) {
    slanted_ += outline.is_upright() ? 0 : 1;
    for (const Box& box : boxes_of(outline, map_.cell.x / 4)) add_box(box, solidity);
  }

  /// A box that is exactly a cell goes in the grid, where it takes one byte.
  void add_box(const Box& box, Solidity solidity) {
    const Rect cells = grid_.cells_under(box);
    if (!cells.empty() && grid_.box_of(cells.left, cells.top) == box) {
      Solidity& tile = tiles_[cells.top * grid_.columns + cells.left];
      tile = std::max(tile, solidity);
    } else {
      limits::map_parts.check(std::ssize(blocks_) + 1);
      blocks_.push_back({box, solidity});
    }
  }

  const Map& map_;
  std::vector<Selector> solid_;
  std::vector<Selector> one_way_;
  CellGrid grid_;
  std::vector<Solidity> tiles_;
  std::vector<Block> blocks_;
  int64_t slanted_ = 0;
};

}  // namespace

Level ground_of(const Map& map, const GroundChoice& choice, Warnings& warnings) {
  return blaming({map.path}, [&] { return GroundBuilder(map, choice).build(warnings); });
}

}  // namespace hazumi
