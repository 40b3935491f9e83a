#pragma once

#include <memory>

#include "raster/stage/view.hpp"
#include "sim/guest/drawing.hpp"

namespace hazumi {

/// The pixels that a game makes, tick after tick, as sprites.
///
/// They are kept in tiles, and a tile that has not changed stays the very same image. So only what
/// has changed is drawn and encoded again, as with a scene's own shapes.
class OwnPicture {
 public:
  void paint(DisplayList& list, const View& view, const Pixels& pixels);

 private:
  struct Tile {
    std::shared_ptr<const Image> image;
    bool is_opaque = false;
  };

  /// Replaces the tile if that part of the picture differs from it.
  void refresh(Tile& tile, const Pixels& pixels, const Rect& area);

  Tiling tiling_;
  Image spare_;
  std::vector<Tile> tiles_;
  std::vector<uint64_t> stamps_;
};

}  // namespace hazumi
