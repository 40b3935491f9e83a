#pragma once

#include <bit>

#include "sim/core/control/buttons.hpp"

namespace hazumi {

/// An actor's buttons, on their way from a timeline or a tree to the controller.
///
/// Presses and releases during hit stop must not be lost. Those of one button can only alternate,
/// so a queue of them is just a count, and each live tick delivers one.
struct Input {
  Buttons held;  ///< on this tick, as a trace shows it
  Buttons delivered;
  uint64_t waiting = 0;  ///< the buttons with anything queued
  std::array<int, button_names.size() + 1> queued{};

  bool operator==(const Input&) const = default;

  void hold(Buttons buttons) {
    for (uint64_t changed = buttons.bits ^ held.bits; changed != 0; changed &= changed - 1) {
      ++queued[std::countr_zero(changed)];
    }
    waiting |= buttons.bits ^ held.bits;
    held = buttons;
  }

  /// What the controller is to see on a live tick.
  Buttons deliver() {
    delivered.bits ^= waiting;
    for (uint64_t rest = waiting; rest != 0; rest &= rest - 1) {
      const int button = std::countr_zero(rest);
      if (--queued[button] == 0) waiting ^= uint64_t{1} << button;
    }
    return delivered;
  }
};

}  // namespace hazumi
