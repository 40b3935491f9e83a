#pragma once

#include "sim/engines/adapter_config.hpp"
#include "sim/run/loaded_game.hpp"

namespace hazumi::cli::play {

/// What the page offers to tune: a guest's parameters, or the built-in player's numbers. Each has
/// its name and value, and may have a unit, help, and the range that it must keep to.
Json parameters_of(const LoadedGame& loaded);

/// The words that make a command use these values.
std::vector<std::string> set_flags(const Values& values);

/// A unified diff that would put the variant's values into the game's source. It is empty for a
/// game that has no holes.
std::string patch_for(const Game& game, const Scene& variant);

}  // namespace hazumi::cli::play
