#pragma once

#include "sim/run/survey/player.hpp"

namespace hazumi {

/// A timeline that shows what the player can do, and the ticks that are worth a frame.
struct Tour {
  Script script;
  std::vector<int> frames;
  std::vector<int> looks;  ///< the ticks on which its values were listed
  Observations seen;
};

/// Jumps, walks and jumps both ways, and presses each other key. Of several such tours, it is the
/// first on which the player stays alive.
Tour choose_tour(Experiments& experiments, const Player& player);

/// For a game in which no player was found: the way to its liveliest screen, and the usual buttons.
Tour blind_tour(Experiments& experiments, const WayIn& way);

/// The probes for the player, its animation, the camera, and a score or other text, by their names.
/// All are in sight in the player's scope. The tour gains a frame for each animation.
std::vector<std::pair<std::string, Variable>> choose_probes(const Player& player, Tour& tour);

}  // namespace hazumi
