#pragma once

#include "sim/load/document.hpp"
#include "sim/load/settings.hpp"

namespace hazumi {

/// Refuses keys that would do nothing beside the game that the scene has, or lacks.
void check_game_keys(Settings& settings, const Document& document);

/// Whether all the code that the scene would run was named on the command line.
bool is_code_all_typed(Settings& settings, const Document& document);

}  // namespace hazumi
