#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "raster/stage/playback.hpp"

namespace hazumi {

/// A source of frames that can be played any number of times, always the same.
struct Film {
  int width = 0;
  int height = 0;
  Color background;
  int fps = 60;
  int length = 0;  ///< in ticks, unless told otherwise

  /// Starts it. On each of the `strobe` ticks, what moves leaves a ghost behind.
  std::function<std::unique_ptr<Playback>(std::optional<Ticks> strobe)> play;

  bool opaque() const { return background.a == 255; }

  /// Empties the list for a frame of this film, keeping its memory.
  void clear(DisplayList& list) const {
    list.width = width;
    list.height = height;
    list.background = background;
    list.items.clear();
    list.kept.clear();
  }
};

}  // namespace hazumi
