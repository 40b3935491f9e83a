#pragma once

#include <vector>

#include "sim/core/params.hpp"
#include "sim/load/map/selector.hpp"

namespace hazumi {

/// An object of a map that is to move.
struct MapPlatform {
  const MapObject* object;
  Box box;  ///< in the world, where it starts
  PlatformParams params;
};

/// The objects that the selectors pick, with the paths and speeds that their properties give them.
std::vector<MapPlatform> platforms_of(const Map& map, const std::vector<std::string>& selectors,
                                      int fps, Warnings& warnings);

}  // namespace hazumi
