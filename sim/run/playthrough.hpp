#pragma once

#include <functional>
#include <unordered_map>

#include "sim/io/progress.hpp"
#include "sim/run/game.hpp"

namespace hazumi {

/// The columns that the users of one run have asked for, each once.
class Watchlist {
 public:
  /// Returns its place in the rows.
  size_t add(const Column& column);

  /// The same for a column that is to be taken as numbers: any text in it is an error.
  size_t add_number(const Column& column);

  const std::vector<Column>& columns() const { return columns_; }

  void check_numbers(const Rows& rows) const;

 private:
  std::vector<Column> columns_;
  std::unordered_map<size_t, size_t> places_;  ///< by id
  std::vector<size_t> numbers_;                ///< the places of those that could hold text
};

/// A game being played under its scene's timeline.
class Playthrough {
 public:
  /// The game must outlive it.
  Playthrough(Game& game, Watchlist watched, bool pictures = false);

  /// Returns the row of tick 0. The scene must last until the next call.
  const Rows& restart(const Scene& scene, Start start = Start::fresh);

  /// Plays a batch of ticks, of which the last is at most `last`, and returns their rows.
  const Rows& advance(int last);

  /// Restarts, and shows `see` the rows from tick 0 to `ticks`. A fresh start is also finished.
  template <class See>
  void play(const Scene& scene, int ticks, Start start, const Progress& progress, const See& see) {
    see(restart(scene, start));
    for (int64_t reported = 0; tick_ < ticks;) {
      see(advance(ticks));
      if (tick_ - reported < 4 * batch_) continue;
      progress(reported = tick_, ticks);
    }
    if (start == Start::fresh) game_.finish();
  }

  Game& game() const { return game_; }
  int tick() const { return tick_; }

  /// On the latest tick.
  Buttons held() const { return input_.empty() ? Buttons{} : input_.back().held; }

 private:
  Game& game_;
  Watchlist watched_;
  int batch_;
  const Timeline* timeline_ = nullptr;
  int tick_ = 0;
  std::vector<Stretch> input_;
  Rows rows_;
};

}  // namespace hazumi
