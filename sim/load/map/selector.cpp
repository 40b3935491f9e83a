#include "sim/load/map/selector.hpp"

#include <algorithm>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {

Selector::Selector(std::string_view text) : layer_(lower_case(trim(text))) {
  const size_t equals = layer_.find('=');
  if (equals == std::string::npos) return;
  const size_t start = layer_.rfind('/', equals) + 1;
  value_ = trim(layer_.substr(equals + 1));
  property_ = trim(layer_.substr(start, equals - start));
  layer_.resize(start == 0 ? 0 : start - 1);
}

bool Selector::picks(const MapLayer& layer, const Properties& own) const {
  if ((!layer_.empty() || property_.empty()) && !contains(layer.names, layer_, lower_case)) {
    return false;
  }
  if (property_.empty()) return true;
  const Properties& holder = own.contains(property_) ? own : layer.properties;
  const auto found = holder.find(property_);
  return found != holder.end() &&
         (lower_case(found->second) == value_ || (value_ == "true" && found->second == "1"));
}

bool Selector::picks_any(const Map& map) const {
  return std::ranges::any_of(map.layers, [&](const MapLayer& layer) {
    if (const auto* objects = std::get_if<ObjectLayer>(&layer.content)) {
      return std::ranges::any_of(objects->objects, [&](const MapObject& object) {
        return picks(layer, object.properties);
      });
    }
    const auto* tiles = std::get_if<TileLayer>(&layer.content);
    if (tiles == nullptr) return false;
    std::vector<bool> picked;
    for (const Tile& tile : map.tiles) picked.push_back(picks(layer, tile.properties));
    return contains(picked, true) && std::ranges::any_of(tiles->cells, [&](TileRef cell) {
             return !cell.empty() && picked[cell.index()];
           });
  });
}

std::string list_layers(const Map& map) {
  std::vector<std::string> names;
  for (const MapLayer& layer : map.layers) {
    if (names.size() < 50) names.push_back(in_quotes(layer.names.front()));
  }
  return names.empty() ? "it has no layers" : "its layers are " + join(names, ", ");
}

}  // namespace hazumi
