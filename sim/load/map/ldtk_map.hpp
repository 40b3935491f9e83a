#pragma once

#include <string>

#include "sim/load/map/map.hpp"

namespace hazumi {

/// Reads an LDtk project: the level or the world of that name, or with no name, all of its first
/// world.
Map read_ldtk_map(const std::string& path, const Text& name, FileCache& files);

}  // namespace hazumi
