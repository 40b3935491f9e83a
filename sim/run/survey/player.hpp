#pragma once

#include "sim/run/survey/way_in.hpp"

namespace hazumi {

/// The player, as the buttons have shown it. A key is named as a timeline would, and is empty if
/// there is none.
struct Player {
  Script way_in;
  std::optional<Variable> x;
  std::optional<Variable> y;
  std::optional<Variable> on_ground;
  bool is_y_up = false;
  int air_ticks = 0;
  std::string left, right, up, down, jump;
  std::vector<std::string> other_keys;  ///< that do something, each something else
};

/// Presses each likely key after the way in, and compares the game with one in which none is
/// pressed. Returns the likeliest readings of that, or none if no player responds.
std::vector<Player> find_players(Experiments& experiments, const WayIn& way);

/// The y of an x, for a step of 1, or the x of a y, for -1, if the two are named or numbered alike.
Variable axis_beside(Variable axis, int step);

/// How much of two expressions is the same, which is more for two values of one object.
size_t kinship(const Variable& one, const Variable& other);

}  // namespace hazumi
