#pragma once

#include "cli/starter.hpp"
#include "sim/run/game.hpp"

namespace hazumi::cli {

/// A commented scene for the user's own game, with a timeline if it takes one, and a golden case.
/// `opening` is the scene's keys that name the game, or extend a scene that does.
std::vector<StarterFile> game_starter_files(const Game& game, const Scene& scene,
                                            const std::string& opening);

/// The first lines of a scene for a game that is run, or else for a recording.
std::string scene_opening(bool runs);

/// The built-in sketch or page, with its scene and a golden case; for any other name, nothing.
std::vector<StarterFile> example_files(std::string_view name);

/// The keys that name a game, for a scene in `folder`, from a scene that the game's file stood for.
std::string keys_naming(const GameSource& game, const std::string& folder);

}  // namespace hazumi::cli
