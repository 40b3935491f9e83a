#pragma once

#include <vector>

#include "sim/core/rules.hpp"
#include "sim/core/show/clip.hpp"
#include "sim/core/state/state.hpp"

namespace hazumi {

/// How an actor is drawn.
struct Pose {
  double squash = 1;  ///< the state behind scale_y
  double scale_y = 1;
  Vec2 at;  ///< draw_x and draw_y
  Playhead playhead;
  int cell = 0;
  int flash = 0;  ///< ticks left
  Events events;  ///< those that only the picture has, of the last live tick
};

struct Camera {
  Vec2 centre;
  Vec2 corner;  ///< the top left of the view as it is drawn, before shake
  Vec2 screen;  ///< where in the view the followed actor was last drawn
  Vec2 shake;
  double shake_size = 0;
  int shake_left = 0;
  Random random;
};

/// What only the picture needs. It follows the state, and never writes it.
struct Show {
  std::vector<Pose> poses;
  Camera camera;
};

/// Makes `show` that of a state in which nothing has yet happened, reusing its memory.
void start_show(Show& show, const State& state, const Rules& rules);

/// Brings it up to a state that has been stepped once more.
void update_show(Show& show, const State& state, const Rules& rules);

/// A state, its show and its rules: all that can be seen of a tick.
struct World {
  const Rules& rules;
  const State& state;
  const Show& show;

  /// A frozen tick shows none, though the actor keeps them for trees to see on the next live one.
  Events events_of(size_t actor) const {
    return state.frozen ? Events{} : state.actors[actor].body.events | show.poses[actor].events;
  }
};

}  // namespace hazumi
