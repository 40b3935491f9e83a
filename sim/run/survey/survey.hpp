#pragma once

#include "sim/engines/tunables.hpp"
#include "sim/run/survey/tour.hpp"

namespace hazumi {

/// What experiments on a game have found, for a scene that guards it.
struct Survey {
  std::optional<Player> player;
  Tour tour;
  Record buttons;  ///< what the game is sent for the known buttons of the tour
  std::string scope;
  Record probes;  ///< each column's expression
  std::vector<Tunable> parameters;
  std::shared_ptr<const GameCode> code;
  Record choices;  ///< the keys of [game] that hazumi chooses for a run with pictures
};

/// Plays a web, Godot or LÖVE game in many ways, to find its player, its keys and its parameters. A
/// timeline in the request is the way in. Each stage begins with a note.
Survey survey_game(const SceneRequest& request, const GuestServices& services, int jobs);

}  // namespace hazumi
