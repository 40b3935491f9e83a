#pragma once

#include <algorithm>
#include <vector>

#include "sim/load/map/map.hpp"

namespace hazumi {

/// "LAYER", "property=value" or "LAYER/property=value", in any letter case. The property may be
/// the layer's, the tile's or the object's. An IntGrid's value is also picked by "VALUE",
/// "LAYER/VALUE" or "LAYER=VALUE", with its number, its name or its group's.
class Selector {
 public:
  explicit Selector(std::string_view text);

  bool picks(const MapLayer& layer, const Properties& own) const;
  bool picks_any(const Map& map) const;

 private:
  bool picks_value(const MapLayer& layer, const Properties& value) const;

  std::string layer_;
  std::string property_;
  std::string value_;
};

inline bool any_picks(const std::vector<Selector>& selectors, const MapLayer& layer,
                      const Properties& own) {
  return std::ranges::any_of(selectors,
                             [&](const Selector& selector) { return selector.picks(layer, own); });
}

/// A point or a line among moving platforms is somebody's path.
inline bool is_platform(const std::vector<Selector>& selectors, const MapLayer& layer,
                        const MapObject& object) {
  return object.shape == MapObject::Shape::rectangle && object.box.width() > 0 &&
         object.box.height() > 0 && any_picks(selectors, layer, object.properties);
}

/// For a message: "its layers are 'Sky', 'Ground'".
std::string list_layers(const Map& map);

}  // namespace hazumi
