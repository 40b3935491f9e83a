#pragma once

#include "sim/load/scene.hpp"

namespace hazumi {

/// `name` is that of a level, for an LDtk project.
std::shared_ptr<const Map> load_map(const std::string& path, const Text& name, FileCache& files);

/// Adds what `level.map` brings to a scene: its layers, its ground and its actors' spawn points.
/// What had to be guessed is added to `scene.guesses`, and what would be better to `scene.advice`.
void add_map(Scene& scene, Content& content, Look& look, FileCache& files, Warnings& warnings);

}  // namespace hazumi
