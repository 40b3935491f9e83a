#pragma once

#include <unordered_map>

#include "sim/load/map/tiled_document.hpp"
#include "sim/load/sheet/sheet.hpp"

namespace hazumi {

/// Turns the tile ids of a map and its templates into the map's own tiles, reading each tile set
/// and image when it is first needed. So a tile that is never placed may be missing.
class TileStore {
 public:
  TileStore(TiledFiles& documents, FileCache& files, std::vector<Tile>& tiles)
      : documents_(documents), files_(files), tiles_(tiles) {}

  /// `owner` is the <map> or <template> whose <tileset> children give the id its meaning.
  TileRef resolve(const Markup& owner, uint32_t gid);

  /// An <object> of that owner, with its template applied.
  MapObject read_object(const Markup& owner, const Markup& node);

 private:
  struct TileSet {
    const Markup* node = nullptr;
    std::map<int, const Markup*> details;  ///< the <tile> elements, by id
    KeyedImage image;                      ///< none for a collection of images
    Grid grid;
    std::unordered_map<int, size_t> loaded;
  };

  TileSet& tile_set(const Markup& reference);
  size_t tile_index(TileSet& set, int id);
  Tile cut_tile(const TileSet& set, int id);
  std::vector<std::pair<const Markup*, const Markup*>> template_chain(const Markup& owner,
                                                                      const Markup& node);

  TiledFiles& documents_;
  FileCache& files_;
  std::vector<Tile>& tiles_;
  std::map<const Markup*, TileSet> sets_;
  std::map<const Markup*, std::unordered_map<uint32_t, size_t>> resolved_;
  int depth_ = 0;  ///< of tiles being loaded for the sake of other tiles
};

}  // namespace hazumi
