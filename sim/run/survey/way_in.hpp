#pragma once

#include "sim/run/survey/experiments.hpp"

namespace hazumi {

/// How far the search through a game's menus has come.
struct WayIn {
  std::optional<Script> script;  ///< after which something responds
  std::vector<Variable>
      followers;                ///< that go up with right and down with left, the likeliest x first
  std::vector<Script> screens;  ///< a script for each screen on the way
};

/// Looks for the ticks after which some number follows the buttons for left and right, or else some
/// y follows those for up. On a screen where none does, it tries what usually starts a game, and
/// goes on from one that changes the game. With a `beginning`, it only waits after that.
WayIn find_way_in(Experiments& experiments, const std::optional<Script>& beginning);

/// A click in the middle of the game's picture, as a span's buttons.
std::string click_in_the_middle(const About& about);

}  // namespace hazumi
