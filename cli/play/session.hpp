#pragma once

#include <chrono>

#include "cli/play/controls.hpp"
#include "cli/play/picture_cache.hpp"
#include "cli/play/tuner.hpp"
#include "sim/run/loaded_game.hpp"

namespace hazumi::cli::play {

/// What the thread that plays the game is to do next.
struct Order {
  enum class Kind : uint8_t { stop, load, restart, play };

  Kind kind = Kind::stop;
  int64_t edition = 0;                ///< as the session had it
  std::optional<std::string> script;  ///< to restart for, or that the run must be found to suit
  Values values;
  Route moves;
  std::vector<std::string> names;  ///< of their buttons
  bool draws = false;
};

/// All that `play` keeps: the input so far, the playhead, and the changed values. It does nothing
/// slow itself, so it can answer a page at once, whatever the game is doing. Any thread may call
/// it.
class Session {
 public:
  /// Enough to save or to render what has been played.
  struct Snapshot {
    std::string script;
    Values values;
    int from = 0;  ///< the marked ticks
    int to = 0;
  };

  Session(std::shared_ptr<const LoadedGame> loaded, InputLog log, Outbox& outbox, Tuner& tuner);

  /// Carries out a page's command. Throws if it has a value that the scene cannot take.
  void take(const Json& command);

  /// Has the game loaded again, because one of its files has changed.
  void reload();

  void stop();
  Snapshot snapshot() const;

  // The rest is for the thread that plays the game.

  /// Waits until there is something to do for a run that is at this tick, or -1 if there is no run.
  Order next_order(int run_tick, int64_t run_edition);

  void take_game(std::shared_ptr<const LoadedGame> loaded);
  void take_picture(int64_t edition, int tick, const Message& picture);

  /// Shows the error. Nothing more is played until the user does something.
  void fail(const std::string& error);

 private:
  enum class Mode : uint8_t { paused, replaying, recording };
  using Clock = std::chrono::steady_clock;

  void set_mode(Mode mode);
  void seek(int tick);
  void record();
  void undo();
  void set_values(Values values);
  void outdate_run(Clock::duration wait);
  void pass_time();
  Order order_to_play(int run_tick, int last);
  void publish();

  Outbox& outbox_;
  Tuner& tuner_;
  mutable std::mutex lock_;
  std::condition_variable changed_;

  std::shared_ptr<const LoadedGame> loaded_;
  Controls controls_;
  InputLog log_;
  std::vector<InputLog> replaced_;  ///< for undoing
  Values values_;
  PictureCache pictures_;
  Mode mode_ = Mode::paused;
  int playhead_;
  double speed_ = 1;
  std::optional<int> from_;
  std::optional<int> to_;
  std::string error_;
  int loads_ = 0;
  bool must_load_ = false;
  bool is_stopping_ = false;

  int64_t edition_ = 0;  ///< grows whenever the run so far becomes wrong
  bool has_new_buttons_ = false;
  int ordered_tick_ = 0;  ///< the last that the run has been told to play
  int drawn_tick_ = -1;
  std::optional<Clock::time_point> next_tick_at_;
  Clock::time_point restart_at_;  ///< a run waits for the user to stop dragging
};

}  // namespace hazumi::cli::play
