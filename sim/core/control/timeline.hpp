#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/base/geometry.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/place.hpp"
#include "sim/core/control/buttons.hpp"

namespace hazumi {

/// What the player does for some ticks in a row.
struct Stretch {
  int ticks = 0;
  Buttons held;
  const Vec2* pointer = nullptr;  ///< where the pointer goes, if it moves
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
    const Vec2* pointer = nullptr;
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

  /// Appends `ticks` ticks to the innermost open repeat, or to the timeline itself.
  void hold(Buttons held, int64_t ticks, std::optional<Vec2> pointer = {}, int wait = -1);
  void begin_repeat(int64_t times);
  void end_repeat();

  /// Ticks count from 1. Nothing is held after the end.
  Span at(int64_t tick) const;

  /// What comes after the tick `done`, for as long as it stays the same, and at most up to `last`.
  Stretch after(int done, int last) const {
    const Span span = at(done + 1);
    return {static_cast<int>(std::min<int64_t>(span.last_tick, last) - done), span.held,
            span.pointer};
  }

  /// The buttons that are ever held.
  Buttons used() const { return used_; }
  bool moves_pointer() const { return moves_pointer_; }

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
    std::optional<Vec2> pointer;
    int wait;
  };

  struct OpenRepeat {
    int block;
    int64_t times;
  };

  static int64_t length_of(const Block& block) { return block.empty() ? 0 : block.back().end; }
  void append(int64_t ticks, Entry entry);

  std::vector<Block> blocks_{1};
  std::vector<OpenRepeat> open_;
  std::vector<Extras> extras_;
  bool moves_pointer_ = false;
  Buttons used_;
  int64_t spans_ = 0;
};

}  // namespace hazumi
