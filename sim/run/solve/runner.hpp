#pragma once

#include "sim/run/solve/quest.hpp"

namespace hazumi {

/// How some play came out, and on which tick.
struct Ending {
  Fortune fortune = Fortune::playing;
  int tick = 0;

  bool is_won() const { return fortune == Fortune::won; }
};

/// Is shown each row that is played, unless it loses.
using SeeRow = std::function<void(const Rows&, int row)>;

/// One instance of a quest's game.
class Runner {
 public:
  Runner(const Quest& quest, Start start);

  /// From tick 0, until the route ends, wins or loses.
  Ending play(const Route& route, const SeeRow& see = {});

  /// On from `tick`, where the game must be.
  Ending step(int tick, std::span<const Stretch> input, const SeeRow& see = {});

  const Quest& quest() const { return quest_; }
  Game& game() { return *game_; }

  /// Those of the latest batch.
  const Rows& rows() const { return rows_; }

 private:
  Ending judge(const SeeRow& see) const;

  const Quest& quest_;
  Start start_;
  std::unique_ptr<Game> game_;
  Rows rows_;
};

/// A runner for each thread.
class Crew {
 public:
  Crew(const Quest& quest, Start start) : quest_(quest), start_(start), runners_(quest.jobs) {}

  Runner& operator[](int worker);

  /// Calls `work(index, runner)` for each index up to `count`.
  void share(size_t count, const std::function<void(size_t, Runner&)>& work);

  void finish();

 private:
  const Quest& quest_;
  Start start_;
  std::vector<std::unique_ptr<Runner>> runners_;
};

}  // namespace hazumi
