#pragma once

#include "sim/load/button_names.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

/// What loading does for a scene with a [game].

/// Gives the scene its game's recording, or its timeline.
void add_game(Scene& scene, FileCache& files, Warnings& warnings);

/// What a further timeline for the scene would be read with.
ButtonNames button_names_of(const Scene& scene);

/// Readies the scene's game for more buttons, by pressing each at the end of its timeline.
std::vector<Button> add_buttons(Scene& scene, const std::vector<std::string>& names);

}  // namespace hazumi
