#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "sim/core/timeline.hpp"

namespace hazumi {

/// An actor's buttons, on their way from a timeline or a tree to the controller.
///
/// Presses and releases during hit stop must not be lost. Those of one button can only alternate,
/// so a queue of them is just a count, and each live tick delivers one.
class Input {
 public:
  /// What is held on this tick, as a trace shows it.
  Buttons held() const { return held_; }

  void follow(const Timeline& timeline, int tick) {
    if (tick <= held_until_) return;
    const Timeline::Span span = timeline.at(tick);
    held_until_ = span.last_tick;
    hold(span.held);
  }

  void hold(Buttons buttons) {
    for (unsigned changed = buttons.bits ^ held_.bits; changed != 0; changed &= changed - 1) {
      ++queued_[std::countr_zero(changed)];
    }
    waiting_ |= buttons.bits ^ held_.bits;
    held_ = buttons;
  }

  /// What the controller is to see on a live tick.
  Buttons deliver() {
    delivered_.bits ^= waiting_;
    for (unsigned rest = waiting_; rest != 0; rest &= rest - 1) {
      const int button = std::countr_zero(rest);
      if (--queued_[button] == 0) waiting_ ^= 1U << button;
    }
    return delivered_;
  }

 private:
  int64_t held_until_ = 0;  ///< the timeline need not be asked again until this tick has passed
  Buttons held_;
  Buttons delivered_;
  uint32_t waiting_ = 0;  ///< the buttons with anything queued
  std::array<int, button_names.size()> queued_{};
};

}  // namespace hazumi
