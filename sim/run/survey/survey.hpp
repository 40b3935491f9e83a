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
  Record choices;  ///< as in About, for a run with pictures
};

/// Plays a web, Godot or LÖVE game in many ways, to find its player, its keys and its parameters. A
/// timeline in the request is the way in. `say` is told as each stage begins.
Survey survey_game(const SceneRequest& request, const GuestServices& services, int jobs,
                   const Say& say);

}  // namespace hazumi
