#pragma once

#include "sim/core/world.hpp"

namespace hazumi {

/// What metrics with a name of their own need to know of an actor on a live tick.
struct Motion {
  int tick = 0;
  double x = 0;
  double y = 0;
  double vx = 0;
  bool on_ground = false;
  bool landed = false;
  bool steered = false;  ///< left or right is held, and not both
};

inline Motion motion_of(const Actor& actor, int tick) {
  return {tick,
          actor.x,
          actor.y,
          actor.vx,
          actor.on_ground,
          actor.events.has(Event::land),
          actor.applied.has(Button::left) != actor.applied.has(Button::right)};
}

}  // namespace hazumi
