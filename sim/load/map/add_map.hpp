#pragma once

#include "sim/load/scene.hpp"

namespace hazumi {

std::shared_ptr<const Map> load_map(const std::string& path, FileCache& files);

/// Adds what `level.map` brings to a scene: its layers, its ground and its actors' spawn points.
/// What had to be guessed is added to `scene.guesses`.
void add_map(Scene& scene, Content& content, Look& look, FileCache& files, Warnings& warnings);

}  // namespace hazumi
