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
  int flash = 0;       ///< ticks left
  Events events;       ///< those that only the picture has, of the last live tick
  Rotation lean;       ///< of the axis along which it is stretched
  double sunk = 0;     ///< how far under its body it is drawn, to meet a slope
  double heading = 0;  ///< on the last tick, for seeing a turn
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

/// Particles that began together, or an afterimage. Where each is on a tick follows from this
/// alone.
struct Burst {
  enum class Kind : uint8_t { none, jump, land, turn, sparks, afterimage };

  Kind kind = Kind::none;
  int born = 0;  ///< the live tick
  size_t actor = 0;
  Vec2 at;
  double heading = 1;
  int cell = 0;
  double scale_y = 1;
  Rotation lean;
  Random random;
};

/// What only the picture needs. It follows the state, and never writes it.
struct Show {
  std::vector<Pose> poses;
  Camera camera;
  std::vector<Burst> bursts;  ///< a ring, in which the newest takes the place of the oldest
  size_t bursts_made = 0;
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
