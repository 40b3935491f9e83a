#pragma once

#include "sim/load/scene.hpp"

namespace hazumi {

/// Builds a scene's content and look from its sources, which may have been changed. With
/// `keeps_level`, no key with Trait::level has.
void build_content(Scene& scene, FileCache& files, Warnings& warnings, bool keeps_level = false);

}  // namespace hazumi
