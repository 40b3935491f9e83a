#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sim/base/color.hpp"
#include "sim/core/terrain/level.hpp"
#include "sim/load/files.hpp"

/// An orthogonal Tiled map, whichever way it was saved. Groups are flattened, templates are
/// applied, and only the tiles that are used are kept.
namespace hazumi {

/// Names are in lower case. A name and a type or class are among them, as "name" and "type".
using Properties = std::map<std::string, std::string>;

/// Which of a map's tiles is placed, and how it is turned. The flags are Tiled's own.
struct TileRef {
  uint32_t bits = 0;

  static constexpr uint32_t flags = 0xF0000000;
  bool empty() const { return (bits & ~flags) == 0; }
  size_t index() const { return (bits & ~flags) - 1; }
  Flip flip() const {
    return {(bits & 0x80000000) != 0, (bits & 0x40000000) != 0, (bits & 0x20000000) != 0};
  }
};

/// An image, and the colour in it that stands for clear.
struct KeyedImage {
  std::shared_ptr<const ImageFile> file;
  std::optional<Color> key;
};

struct MapObject {
  enum class Shape : uint8_t { rectangle, ellipse, polygon, polyline, point };

  Shape shape = Shape::rectangle;
  Vec2 at;
  Box box;                   ///< from `at`, before turning
  std::vector<Vec2> points;  ///< likewise
  Rotation rotation;         ///< about `at`
  TileRef tile;
  bool visible = true;
  Properties properties;
};

struct Tile {
  struct Frame {
    size_t tile;
    int64_t ends;  ///< milliseconds into the animation
  };

  KeyedImage image;
  Rect source;
  Vec2 offset;
  Vec2 alignment{0, 1};  ///< where in an object of this tile its position is
  bool fills_cell = false;
  bool keeps_aspect = false;
  std::vector<Frame> animation;
  std::vector<MapObject> shapes;  ///< for collision
  Properties properties;
};

struct TileLayer {
  Rect area;  ///< in cells
  std::vector<TileRef> cells;
};

struct ObjectLayer {
  std::vector<MapObject> objects;  ///< in the order of drawing
};

struct ImageLayer {
  KeyedImage image;
  double scale = 1;
  bool repeat_x = false;
  bool repeat_y = false;
};

/// How a sheet of scenery lies in the view.
struct Placement {
  Vec2 offset;
  Vec2 parallax{1, 1};  ///< 1 moves with the world, and 0 stays with the view
  Color tint = colors::white;
};

struct MapLayer {
  std::vector<std::string> names;  ///< its own, then those of the groups that it is in
  Properties properties;
  bool visible = true;
  Placement placement;
  std::variant<TileLayer, ObjectLayer, ImageLayer> content;
};

struct Map {
  std::string path;
  Vec2 cell;
  Rect area;              ///< in cells
  bool leftward = false;  ///< the order in which cells are drawn
  bool upward = false;
  double overreach = 0;  ///< the furthest that a tile reaches outside its cell
  std::optional<Color> background;
  Vec2 parallax_origin;
  std::vector<Tile> tiles;
  std::vector<MapLayer> layers;  ///< from back to front
  Warnings warnings;

  CellGrid grid(const Rect& cells) const {
    return {{cells.left * cell.x, cells.top * cell.y}, cell, cells.width(), cells.height()};
  }
};

/// Where a tile's picture goes when it is placed in a cell.
Box box_in_cell(const Tile& tile, const Box& cell, Flip flip);

/// The same for a tile object, from its `at` and before turning.
Box box_of_object(const Tile& tile, const MapObject& object);

}  // namespace hazumi
