#pragma once

#include <optional>

#include "sim/load/map/map.hpp"

namespace hazumi {

/// The slope that a tile's properties give it, as a collision shape in its own pixels.
std::optional<MapObject> slope_marked_on(const Tile& tile);

}  // namespace hazumi
