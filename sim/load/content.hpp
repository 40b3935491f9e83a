#pragma once

#include "sim/load/scene.hpp"

namespace hazumi {

/// Builds a scene's content and look from its sources, which may have been changed.
void build_content(Scene& scene, FileCache& files, Warnings& warnings);

}  // namespace hazumi
