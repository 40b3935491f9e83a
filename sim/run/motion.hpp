#pragma once

#include "sim/core/state/actor.hpp"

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

inline Motion motion_of(const Body& body, Buttons applied, int tick) {
  return {tick,
          body.x,
          body.y,
          body.vx,
          body.on_ground,
          body.events.has(Event::land),
          applied.has(Button::left) != applied.has(Button::right)};
}

}  // namespace hazumi
