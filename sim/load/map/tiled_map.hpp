#pragma once

#include "sim/load/map/map.hpp"

namespace hazumi {

/// Reads a map saved as TMX or JSON, with the tile sets, templates and images that it uses.
Map read_tiled_map(const std::string& path, FileCache& files);

}  // namespace hazumi
