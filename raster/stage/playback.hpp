#pragma once

#include <cstdint>

#include "raster/draw/display_list.hpp"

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

/// Something that moves, being played from tick 0.
class Playback {
 public:
  virtual ~Playback() = default;

  virtual void step() = 0;

  /// Adds the picture of the current tick to the list.
  virtual void stage(DisplayList& list) = 0;
};

}  // namespace hazumi
