#pragma once

#include "sim/guest/host.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

/// How a scene's program is started: as it is, or inside one of the embedded adapters.
struct Recipe {
  std::vector<std::string> command;
  std::string folder;
  std::string prologue;     ///< is sent before the protocol begins
  std::string if_missing;   ///< a hint, for when the command is not there
  std::string_view remedy;  ///< as in About
  std::vector<std::string> environment;
};

Recipe recipe_for(const Scene& scene, const Host& host);

/// What that program is sent for a button that the scene says nothing of.
std::string usual_word(const GameSource& game, const std::string& button);

}  // namespace hazumi
