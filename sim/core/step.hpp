#pragma once

#include <span>

#include "sim/core/content.hpp"
#include "sim/core/params.hpp"
#include "sim/core/world.hpp"

namespace hazumi {

enum class Detail : uint8_t {
  heights,  ///< as `motion`, but `step_solo` may leave x and vx behind
  motion,   ///< only what decides where actors go, which is all that most metrics need
  poses,    ///< also squash, animation and the camera
};

/// Advances the world by one tick. It allocates nothing, and reads nothing but its arguments.
void step(World& world, const Params& params, const Content& content, Detail detail);

/// What metrics with a name of their own need to know of an actor on a live tick.
struct Motion {
  double x;
  double y;
  double vx;
  int tick;
  bool on_ground;
  Events events;
  Buttons buttons;
};

inline Motion motion_of(const Actor& actor, int tick) {
  return {actor.x, actor.y, actor.vx, tick, actor.on_ground, actor.events, actor.applied};
}

/// Whether the scene is one actor on a floor line, with no tree and no hit stop, as most sweeps
/// are.
bool is_solo(const Params& params, const Content& content);

/// For such a scene, the same as a `step` for each of `motions`, which it
/// fills, but that attacks, having nobody to strike, are left out. It is the same rules, in a loop
/// simple enough for the actor to stay in registers.
void step_solo(World& world, const Params& params, const Content& content, Detail detail,
               std::span<Motion> motions);

}  // namespace hazumi
