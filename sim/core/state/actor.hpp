#pragma once

#include <variant>

#include "sim/base/random.hpp"
#include "sim/core/state/body.hpp"
#include "sim/core/state/input.hpp"

namespace hazumi {

/// A ball is only its body.
struct Ball {
  bool operator==(const Ball&) const = default;
};

struct JumpTimers {
  int coyote = 0;     ///< ticks on which a jump still counts as from the ground
  int buffer = 0;     ///< ticks on which the last press is still valid
  int hold = 0;       ///< ticks for which the launch speed may yet be kept
  int air_jumps = 0;  ///< used since the ground

  bool operator==(const JumpTimers&) const = default;
};

struct DashState {
  int tick = 0;  ///< which tick of a dash this is, from 1; or 0
  int used = 0;  ///< since the ground
  int wait = 0;  ///< ticks of cooldown left
  Vec2 aim;

  bool operator==(const DashState&) const = default;
};

/// What MoveParams needs.
struct MoveState {
  bool is_plain = true;   ///< they are all at their defaults
  bool dropping = false;  ///< through one-way ground, on its next move
  bool climbing = false;
  bool sliding = false;
  int wall = 0;         ///< the side that has one within reach
  int locked = 0;       ///< ticks for which it cannot steer
  uint64_t on_way = 0;  ///< buttons that lag has yet to bring, a byte for each tick
  DashState dash;

  bool operator==(const MoveState&) const = default;
};

struct Platformer {
  int facing = 1;
  Buttons applied;  ///< what the controller saw on the last live tick
  JumpTimers jump;
  int swing = 0;    ///< which tick of an attack this is, from 1; or 0
  int stunned = 0;  ///< ticks for which its buttons do nothing
  Input input;
  int leaf = 0;   ///< the label of its tree's running leaf
  Random random;  ///< for its tree
  MoveState moves;

  bool operator==(const Platformer&) const = default;
};

struct Platform {
  Vec2 home;  ///< where it started
  int leg = 0;
  int ticks = 0;  ///< into that leg, with the wait before it

  bool operator==(const Platform&) const = default;
};

/// What the level has done to an actor.
struct Fate {
  int carrier = -1;  ///< which of the platforms it stands on
  int away = 0;      ///< ticks until it comes back
  bool dead = false;
  bool arrived = false;  ///< at the goal

  bool operator==(const Fate&) const = default;
};

struct Actor {
  Body body;
  std::variant<Ball, Platformer, Platform> kind;
  Fate fate;

  bool operator==(const Actor&) const = default;

  /// For what the loader allows only a platformer: buttons, a tree, or an attack.
  Platformer& platformer() { return std::get<Platformer>(kind); }
  const Platformer& platformer() const { return std::get<Platformer>(kind); }
};

}  // namespace hazumi
