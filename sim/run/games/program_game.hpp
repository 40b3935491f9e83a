#pragma once

#include "sim/run/game.hpp"

namespace hazumi {

/// The user's own program, behind the seam. One process is started at once, to ask what it has.
std::unique_ptr<Game> program_game(const Scene& scene, const Host& host);

}  // namespace hazumi
