#pragma once

#include <string>
#include <vector>

#include "sim/load/map.hpp"

/// Which parts of a map are ground, and where actors start. Tiled has no word for either, so they
/// are picked by selectors, which are given or else guessed from the usual conventions.
namespace hazumi {

/// "LAYER", "property=value" or "LAYER/property=value", in any letter case. The property may be
/// the layer's, the tile's or the object's.
class Selector {
 public:
  explicit Selector(std::string_view text);

  bool picks(const MapLayer& layer, const Properties& own) const;
  bool picks_any(const Map& map) const;

 private:
  std::string layer_;
  std::string property_;
  std::string value_;
};

/// Selectors as they would be written; none if no convention fits.
std::vector<std::string> guess_solid(const Map& map);
std::vector<std::string> guess_one_way(const Map& map, const std::vector<std::string>& solid);

struct Spawn {
  std::string name;
  const MapObject* object;
  Box box;  ///< in the world; a point's has no size
};

/// The first object of this name or type, or an error that suggests the nearest.
Spawn find_spawn(const Map& map, const std::string& name);
std::optional<Spawn> guess_spawn(const Map& map);

/// For a message: "its layers are 'Sky', 'Ground'".
std::string list_layers(const Map& map);

}  // namespace hazumi
