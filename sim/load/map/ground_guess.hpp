#pragma once

#include "sim/load/map/ground.hpp"

namespace hazumi {

/// Neither editor has a word for ground, so it is guessed from the usual names of layers, classes
/// and properties.

/// What a scene gets for the keys that it leaves out. Stored traces rest on it, so for a Tiled map
/// in which it finds anything, it can never change.
GroundChoice guess_ground(const Map& map, const GroundChoice& given);

/// All that the map's conventions say: what `init` writes, and what a warning offers.
GroundChoice advise_ground(const Map& map, const GroundChoice& given);

}  // namespace hazumi
