#pragma once

#include "sim/run/scripted_run.hpp"

/// Checks that a game which is not trusted gives the same run twice.
namespace hazumi {

/// What two plays of a game are compared on.
struct RepeatCheck {
  std::vector<Column> columns;
  int ticks = 0;
  std::vector<int> frames;  ///< ticks whose pictures count too, rising
  int jobs = 1;
};

/// Plays two fresh starts side by side, and throws, naming the first tick and column, if they part.
void check_repeats(const Game& game, const Scene& scene, const RepeatCheck& check,
                   const Progress& progress);

/// Describes where two batches that begin on `first_tick` differ, as in "at tick 3, player.x is 1
/// in one and 2 in the other". The names are those of their columns.
std::optional<std::string> first_difference(const Rows& a, const Rows& b,
                                            const std::vector<std::string>& names, int first_tick);

/// The Leak for a difference that a reset has made.
Leak leak_of_reset(const std::string& difference);

/// The error for a Leak that comes although no process was reused.
Error failure_to_repeat(const Leak& leak);

/// Returns `work(Start::reused)`. If that ends in a Leak, warns, and returns
/// `work(Start::separate)`. The work must have handed on no result by then.
template <class Work>
auto redone_if_it_leaks(const Game& game, Warnings& warnings, const Work& work) {
  try {
    return work(Start::reused);
  } catch (const Leak& leak) {
    if (!game.about().reuses_processes) throw failure_to_repeat(leak);
    warnings.push_back({{}, leak.what(), leak.hint});
  }
  try {
    return work(Start::separate);
  } catch (const Leak& leak) {
    throw failure_to_repeat(leak);
  }
}

}  // namespace hazumi
