#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "sim/base/geometry.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/place.hpp"
#include "sim/core/control/buttons.hpp"

namespace hazumi {

/// What there is to the input besides which buttons are down.
struct AnalogInput {
  std::optional<Vec2> pointer;                       ///< where the pointer goes, and then stays
  std::string target;                                ///< or the element or node that it follows
  std::vector<std::pair<Button, double>> strengths;  ///< of those buttons that are a gamepad's

  bool operator==(const AnalogInput&) const = default;

  std::optional<double> strength_of(Button button) const {
    for (const auto& [each, strength] : strengths) {
      if (each == button) return strength;
    }
    return std::nullopt;
  }
};

/// What the player does for some ticks in a row.
struct Stretch {
  int ticks = 0;
  Buttons held;
  const AnalogInput* analog = nullptr;  ///< null if there is none
};

/// Which buttons are held on each tick. Repeats are counted, never expanded: a timeline is a tree
/// of blocks, and a look-up descends it by binary search and remainder.
class Timeline {
 public:
  /// Lengths stop growing here, far past the longest run, so that nested repeats cannot overflow.
  static constexpr int64_t endless = int64_t{1} << 60;

  struct Span {
    Buttons held;
    int64_t last_tick = 0;  ///< they stay the same at least until this tick
    const AnalogInput* analog = nullptr;
    int wait = -1;  ///< which of `waits` may end it sooner
  };

  /// A condition on the game's columns. Only whoever plays the game can tell when it holds, and to
  /// the timeline a span that waits has its greatest length.
  struct Wait {
    std::string condition;
    Place place;
    bool has_limit = false;  ///< that was written
  };

  /// Of the buttons, by their numbers.
  std::vector<std::string> names;
  std::vector<Wait> waits;

  /// Appends `ticks` ticks to the innermost open repeat, or to the timeline itself. It may be
  /// called while the timeline is being played.
  void hold(Buttons held, int64_t ticks, const AnalogInput& analog = {}, int wait = -1);
  void hold(const Stretch& stretch) {
    hold(stretch.held, stretch.ticks, stretch.analog != nullptr ? *stretch.analog : AnalogInput{});
  }
  void begin_repeat(int64_t times);
  void end_repeat();

  /// Ticks count from 1. Nothing is held after the end.
  Span at(int64_t tick) const;

  /// What comes after the tick `done`, for as long as it stays the same, and at most up to `last`.
  Stretch after(int done, int last) const {
    const Span span = at(done + 1);
    return {static_cast<int>(std::min<int64_t>(span.last_tick, last) - done), span.held,
            span.analog};
  }

  /// The buttons that are ever held.
  Buttons used() const { return used_; }
  Buttons with_strength() const { return with_strength_; }
  bool moves_pointer() const { return moves_pointer_; }
  bool has_target() const { return has_target_; }

  int64_t length() const { return length_of(blocks_.front()); }

  /// How many spans are stored, each repeat's counted once.
  int64_t spans() const { return spans_; }

 private:
  /// There may be ten million of these, so they are packed.
  struct Entry {
    int64_t end;  ///< ticks from the start of the block to the end of this entry
    uint64_t held : 38;
    uint64_t repeats : 1;  ///< a block fills this entry over and over
    uint64_t index : 25;   ///< of that block; or else of its extras, from 1
  };
  static_assert(button_names.size() + limits::buttons.most <= 38 &&
                limits::button_changes.most < 1 << 25);
  using Block = std::vector<Entry>;

  struct Extras {
    AnalogInput analog;
    int wait;

    /// Whether more ticks of the same buttons can be added to its entry.
    bool can_go_on() const { return wait < 0 && analog.target.empty() && analog.strengths.empty(); }
  };

  struct OpenRepeat {
    int block;
    int64_t times;
  };

  static int64_t length_of(const Block& block) { return block.empty() ? 0 : block.back().end; }
  void append(int64_t ticks, Entry entry);

  std::vector<Block> blocks_{1};
  std::vector<OpenRepeat> open_;
  std::deque<Extras> extras_;
  bool moves_pointer_ = false;
  bool has_target_ = false;
  Buttons used_;
  Buttons with_strength_;
  int64_t spans_ = 0;
};

}  // namespace hazumi
