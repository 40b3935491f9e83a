#pragma once

#include "sim/run/survey/experiments.hpp"

namespace hazumi {

/// How far the search through a game's menus has come.
struct WayIn {
  Script script;  ///< after which the player responds, if one does
  std::vector<Variable>
      followers;  ///< that go up with right and down with left, the likeliest x first
  std::vector<Script>
      moments;  ///< at which a screen on the way begins, or something on it begins to fall
};

/// Looks for the ticks after which some number follows the buttons for left and right. On a screen
/// where none does, it tries what usually starts a game, and goes on from the first that changes
/// anything. With a `beginning`, it only waits after that.
WayIn find_way_in(Experiments& experiments, const std::optional<Script>& beginning);

/// A click in the middle of the game's picture, as a span's buttons.
std::string click_in_the_middle(const About& about);

}  // namespace hazumi
