#pragma once

#include <functional>
#include <memory>

#include "raster/stage/playback.hpp"

namespace hazumi {

/// Every `every`th tick from `from` to `to`, both included.
struct Ticks {
  int from = 1;
  int to = 1;
  int every = 1;

  int count() const { return (to - from) / every + 1; }
  int at(int index) const { return from + index * every; }
  int last() const { return at(count() - 1); }
  bool contains(int64_t tick) const {
    return tick >= from && tick <= to && (tick - from) % every == 0;
  }
};

/// A source of frames that can be played any number of times, always the same.
struct Film {
  int width = 0;
  int height = 0;
  Color background;
  int fps = 60;
  std::function<std::unique_ptr<Playback>()> play;

  bool opaque() const { return background.a == 255; }

  /// Empties the list for a frame of this film, keeping its memory.
  void clear(DisplayList& list) const {
    list.width = width;
    list.height = height;
    list.background = background;
    list.items.clear();
  }
};

}  // namespace hazumi
