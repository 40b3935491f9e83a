#pragma once

#include "sim/engines/adapter_config.hpp"
#include "sim/load/button_names.hpp"
#include "sim/run/route.hpp"

namespace hazumi::cli::play {

/// The input of each tick so far. A copy is independent, and is cheap enough to keep for undoing.
class InputLog {
 public:
  /// Begins with the ticks of a timeline that has no waits.
  InputLog(ButtonNames names, const Timeline& beginning);

  int length() const { return static_cast<int>(moves_.size()); }
  const Route& moves() const { return moves_; }
  ButtonNames& names() { return names_; }

  /// Returns whether the tick has a button, or a button's strength, that none before it has.
  bool add(Buttons held, const AnalogInput& analog);
  void cut_to(int ticks);

  std::string script() const { return script_of(moves_, names_.all()); }

  /// For each button that is used, its name and the ticks after which it goes down and comes up.
  Json presses() const;

  /// Whether the presses have changed since this was last called.
  bool take_news() { return std::exchange(has_news_, false); }

 private:
  ButtonNames names_;
  Route moves_;
  Buttons used_;
  Buttons with_strength_;
  bool has_news_ = true;
  std::shared_ptr<std::deque<AnalogInput>> analog_;  ///< to which the moves of all copies point
};

}  // namespace hazumi::cli::play
