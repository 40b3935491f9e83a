#pragma once

#include <string>
#include <vector>

#include "sim/load/map/map.hpp"

/// Tiled has no word for ground, so it is guessed from the usual names of layers and properties.
namespace hazumi {

/// Selectors as they would be written; none if no convention fits.
std::vector<std::string> guess_solid(const Map& map);
std::vector<std::string> guess_one_way(const Map& map, const std::vector<std::string>& solid);

}  // namespace hazumi
