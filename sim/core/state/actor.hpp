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

struct Platformer {
  int facing = 1;
  Buttons applied;  ///< what the controller saw on the last live tick
  JumpTimers jump;
  int swing = 0;    ///< which tick of an attack this is, from 1; or 0
  int stunned = 0;  ///< ticks for which its buttons do nothing
  Input input;
  int leaf = 0;   ///< the label of its tree's running leaf
  Random random;  ///< for its tree

  bool operator==(const Platformer&) const = default;
};

struct Actor {
  Body body;
  std::variant<Ball, Platformer> kind;

  bool operator==(const Actor&) const = default;

  /// For what the loader allows only a platformer: buttons, a tree, or an attack.
  Platformer& platformer() { return std::get<Platformer>(kind); }
  const Platformer& platformer() const { return std::get<Platformer>(kind); }
};

}  // namespace hazumi
