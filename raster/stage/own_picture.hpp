#pragma once

#include <memory>
#include <string_view>

#include "raster/stage/view.hpp"

namespace hazumi {

/// The pixels that a game sends, tick after tick, as sprites.
///
/// They are kept in tiles, and a tile that has not changed stays the very same image. So only what
/// has changed is drawn and encoded again, as with a scene's own shapes.
class OwnPicture {
 public:
  explicit OwnPicture(const Rect& canvas) : canvas_(canvas) {}

  void paint(const Painter& painter, std::string_view rgba);

 private:
  Rect canvas_;
  std::vector<std::shared_ptr<const Image>> tiles_;
};

}  // namespace hazumi
