#pragma once

#include <cstdint>

#include "raster/draw/display_list.hpp"
#include "raster/stage/placards.hpp"
#include "raster/stage/ticks.hpp"
#include "sim/base/error.hpp"
#include "sim/base/rows.hpp"

namespace hazumi {

/// Something that moves, being played from tick 0.
class Playback {
 public:
  virtual ~Playback() = default;

  virtual void step() = 0;

  /// As in Game.
  virtual void will_reach(int /*tick*/) {}

  /// How hard anyone lands or strikes on the current tick; 0 if nobody does.
  virtual double impact() const { return 0; }

  /// Adds the picture of the current tick to the list.
  virtual void stage(DisplayList& list, Placards& placards) = 0;

  /// Of the current tick, with the columns that it was given to watch.
  virtual const Rows& rows() const = 0;

  /// After the last frame. It throws if what was shown cannot be relied on.
  virtual void finish(Warnings& /*warnings*/) {}
};

}  // namespace hazumi
