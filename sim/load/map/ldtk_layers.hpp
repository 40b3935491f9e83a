#pragma once

#include <map>
#include <string>
#include <tuple>

#include "sim/io/markup.hpp"
#include "sim/load/map/map.hpp"

namespace hazumi {

/// Turns the levels of an LDtk project into a map's layers.
///
/// An IntGrid becomes a layer of cells, with a tile for each value. Tiles of art may be stacked and
/// off the grid, so they become objects, as entities do. Rules have been applied by the editor.
class LdtkLayers {
 public:
  /// `definitions` is the project's `defs`. All three must outlive this.
  LdtkLayers(const Markup& definitions, Map& map, FileCache& files);

  void add_level(const Markup& level, const Box& box);
  /// Call after the last level.
  void finish();

 private:
  const Markup& defined(const std::string& kind, const Markup& user, const char* attribute) const;
  std::shared_ptr<const ImageFile> image_in(const Markup& node, const char* attribute);
  TileRef add_tile(Tile tile);
  TileRef art_tile(const Markup& set, const Rect& source, const std::string& id = {});
  TileRef value_tile(const Markup& definition, int value);
  void add_background(const Markup& level, const Box& box);
  void add_layer(const Markup& node, const std::string& level, const Box& box);
  TileLayer read_values(const Markup& node, const Markup& definition);
  ObjectLayer read_art(const Markup& node);
  MapObject read_entity(const Markup& node, double cell);

  Map& map_;
  FileCache& files_;
  std::map<std::pair<std::string, std::string>, const Markup*> by_uid_;  ///< and by kind
  std::map<std::tuple<const Markup*, int, int, int, int>, TileRef> tiles_;
  std::vector<size_t> int_grids_;  ///< among the map's layers
  bool has_art_ = false;
  int64_t cells_ = 0;
  int64_t objects_ = 0;
};

}  // namespace hazumi
