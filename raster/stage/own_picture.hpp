#pragma once

#include <memory>

#include "raster/stage/view.hpp"
#include "sim/guest/drawing.hpp"

namespace hazumi {

/// The pixels that a game makes, tick after tick, as sprites.
///
/// They are kept in tiles. A tile that has not changed stays the very same image, and a band of
/// such tiles the very same group. So only what has changed is listed, drawn and encoded again, as
/// with a scene's own shapes.
class OwnPicture {
 public:
  /// Each call must have the same view.
  void paint(DisplayList& list, const View& view, const Pixels& pixels);

 private:
  struct Tile {
    std::shared_ptr<const Image> image;
    bool is_opaque = false;
  };

  struct Band {
    std::shared_ptr<const DisplayList> list;
    Group group;
  };

  /// Replaces the tile, and returns true, if that part of the picture differs from it.
  bool refresh(int number, const Pixels& pixels);
  Band list_band(int band, const View& view) const;

  Tiling tiling_;
  int scale_ = 1;
  Image spare_;
  std::vector<Tile> tiles_;
  std::vector<Band> bands_;
  std::vector<uint64_t> stamps_;
};

}  // namespace hazumi
