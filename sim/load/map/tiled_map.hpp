#pragma once

#include "sim/load/map/map.hpp"

namespace hazumi {

/// Reads a map saved as TMX or JSON, with the tile sets, templates and images that it uses.
Map read_tiled_map(const std::string& path, FileCache& files);

/// Whether the layer is an IntGrid's values, in a map that LDtk has exported.
bool is_exported_int_grid(const Map& map, const MapLayer& layer);

}  // namespace hazumi
