#pragma once

#include "sim/run/loaded_game.hpp"

namespace hazumi {

/// A script to play, and the ticks on which to list the game's values, in order.
struct Experiment {
  std::string script;
  std::vector<int> ticks;
};

/// What one experiment has shown.
struct Observations {
  /// Each variable's value on each of the ticks. It is none where the variable was not there.
  std::map<Variable, std::vector<Cell>> series;
  Listing last;
  bool has_crashed = false;

  /// The series, for as long as it is numbers.
  std::vector<double> numbers_of(const Variable& variable) const;

  /// How far a variable is from where the other has it, on each tick. It is empty if it is never
  /// apart.
  std::vector<double> shift_from(const Observations& other, const Variable& variable) const;

  /// Those that differ from the other's on some tick, and that are more than mirrors of the input.
  std::vector<Variable> differences_from(const Observations& other) const;
};

/// Plays experiments on one game, which has been opened to list its values.
class Experiments {
 public:
  Experiments(const LoadedGame& loaded, int jobs) : loaded_(loaded), workers_(jobs) {}

  const LoadedGame& loaded() const { return loaded_; }
  size_t jobs() const { return workers_.size(); }

  /// Plays them side by side. Some input may well crash a game or end it, so such an experiment
  /// only shows nothing.
  std::vector<Observations> observe(const std::vector<Experiment>& experiments);

  /// Plays one, and throws if the game fails.
  Observations observe(const Experiment& experiment) {
    return observe(experiment, workers_.front());
  }

 private:
  struct Worker {
    Scene scene;
    std::unique_ptr<Game> game;
  };

  Observations observe(const Experiment& experiment, Worker& worker) const;

  const LoadedGame& loaded_;
  std::vector<Worker> workers_;
};

/// A script that is being put together, and its length.
struct Script {
  std::string text;
  int ticks = 0;

  Script then(int more, const std::string& buttons = {}) const {
    if (more == 0) return *this;
    return {text + std::to_string(more) + (buttons.empty() ? "" : " " + buttons) + '\n',
            ticks + more};
  }
  Script then(const Script& more) const { return {text + more.text, ticks + more.ticks}; }
};

/// A key is held for so long, and the game is looked at so many ticks after it goes down.
inline constexpr int ticks_held = 20;
inline constexpr std::array sample_ticks{0, 4, 8, 14, 20, 28, 38, 50, 65, 90};
inline constexpr size_t sample_at_release = 4;

Experiment press_after(const Script& script, const std::string& keys);

/// Whether a shift comes about over several ticks, as a movement does.
bool is_gradual(const std::vector<double>& shift);

/// Whether a variable is called a y, and nothing in its names speaks much against its being the
/// player's.
bool is_likely_y(const Variable& variable);

}  // namespace hazumi
