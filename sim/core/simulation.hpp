#pragma once

#include <optional>

#include "sim/core/step.hpp"

namespace hazumi {

enum class Detail : uint8_t {
  heights,  ///< as `motion`, but lanes may leave x and vx behind
  motion,   ///< only what decides where actors go, which is all that most metrics need
  poses,    ///< also squash, animation and the camera
};

/// The built-in rules being played: a state, its show, and the memory to step them.
class Simulation {
 public:
  /// At tick 0. The two must outlive it, or last until the next `restart`.
  Simulation(const Params& params, const Content& content) { restart(params, content); }

  void restart(const Params& params, const Content& content);

  /// One tick, with `buttons` held by the first actor that takes any. The others follow their own
  /// timelines.
  void step(Buttons buttons, Detail detail);

  World world() const { return {*rules_, state_, show_}; }

  /// Goes to a tick that was seen under the same rules.
  void restore(const State& state, const Show& show);

 private:
  std::optional<Rules> rules_;
  State state_;
  Show show_;
  Scratch scratch_;
  std::vector<Buttons> buttons_;     ///< for each steered actor
  std::vector<int64_t> held_until_;  ///< its timeline need not be asked until this tick has passed
};

}  // namespace hazumi
