#pragma once

#include <optional>
#include <string>

#include "sim/load/map/map.hpp"

namespace hazumi {

/// Tiled leaves out of a map each property that has its class's default, which is in the project.

/// The map with those defaults filled in.
Map with_class_defaults(Map map, const std::string& project, FileCache& files);

/// The .tiled-project in the map's folder, or in one a little above it.
std::optional<std::string> project_near(const std::string& map);

}  // namespace hazumi
