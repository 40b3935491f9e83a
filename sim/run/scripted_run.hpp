#pragma once

#include "sim/io/progress.hpp"
#include "sim/run/watchlist.hpp"

namespace hazumi {

class Cue;

/// A game being played under its scene's timeline.
class ScriptedRun {
 public:
  /// The game must outlive the run.
  ScriptedRun(Game& game, Watchlist watched, bool pictures = false);
  ScriptedRun(const ScriptedRun&) = delete;
  ScriptedRun& operator=(const ScriptedRun&) = delete;
  ~ScriptedRun();

  /// Returns the row of tick 0. The scene must last until the next call.
  const Rows& restart(const Scene& scene, Start start = Start::fresh);

  /// Plays a batch of ticks, of which the last is at most `last`, and returns their rows.
  const Rows& advance(int last);

  /// Plays on until this tick, and returns the latest batch of rows.
  const Rows& advance_to(int tick) {
    while (tick_ < tick) advance(tick);
    return rows_;
  }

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

  /// How much of the timeline has gone by, which is more than the ticks once a wait has ended
  /// early.
  int64_t place() const { return tick_ + skipped_; }

  /// Whether a wait ran out on the latest tick.
  bool has_given_up() const { return has_given_up_; }

  /// The buttons that were held on the latest tick.
  Buttons held() const { return input_.empty() ? Buttons{} : input_.back().held; }

 private:
  void prepare_cues(const Scene& scene);
  const Rows& advance_waiting();

  Game& game_;
  Watchlist watched_;
  bool pictures_;
  int batch_;
  const Timeline* timeline_ = nullptr;
  int tick_ = 0;
  int64_t skipped_ = 0;
  bool has_given_up_ = false;
  std::vector<Cue> cues_;  ///< for the timeline's waits
  std::vector<Stretch> input_;
  Rows rows_;
};

}  // namespace hazumi
