#include "sim/load/map/ground_guess.hpp"

#include <algorithm>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/load/map/selector.hpp"

namespace hazumi {
namespace {

using Strings = std::vector<std::string>;

bool is_among(const std::string& word, std::string_view words) {
  return contains(words_of(words), word);
}

bool has_cells_or_objects(const MapLayer& layer) {
  if (const auto* tiles = std::get_if<TileLayer>(&layer.content)) {
    return !std::ranges::all_of(tiles->cells, &TileRef::empty);
  }
  const auto* objects = std::get_if<ObjectLayer>(&layer.content);
  return objects != nullptr && !objects->objects.empty();
}

Strings layers_named(const Map& map, std::string_view names) {
  Strings found;
  for (const MapLayer& layer : map.layers) {
    const auto name = std::ranges::find_if(
        layer.names, [&](const std::string& n) { return is_among(squeezed(n), names); });
    if (name != layer.names.end() && has_cells_or_objects(layer) && !contains(found, *name)) {
      found.push_back(*name);
    }
  }
  return found;
}

Strings those_that_pick(const Map& map, std::string_view candidates,
                        const std::string& prefix = {}) {
  Strings found;
  for (const std::string_view candidate : words_of(candidates)) {
    if (Selector(prefix + std::string(candidate)).picks_any(map)) {
      found.push_back(prefix + std::string(candidate));
    }
  }
  return found;
}

}  // namespace

Strings guess_solid(const Map& map) {
  constexpr std::string_view marks = "collides=true solid=true collision=true collidable=true";
  constexpr std::string_view ground_names =
      "platforms platform ground terrain walls wall floor blocks level";
  // A tile that is marked solid may be used as scenery too, so a layer named as ground narrows it.
  Strings found;
  for (const std::string& layer : layers_named(map, ground_names)) {
    for (const std::string& selector : those_that_pick(map, marks, layer + "/")) {
      found.push_back(selector);
    }
  }
  if (found.empty()) found = those_that_pick(map, marks);
  if (found.empty()) found = those_that_pick(map, "bodyType=static");
  if (found.empty()) {
    found =
        layers_named(map, "collision collisions collisionlayer collider colliders solid solids");
  }
  if (found.empty()) found = layers_named(map, ground_names);
  if (!found.empty()) return found;
  for (const MapLayer& layer : map.layers) {
    if (std::holds_alternative<TileLayer>(layer.content) && has_cells_or_objects(layer)) {
      found.push_back(layer.names.front());
    }
  }
  return found.size() == 1 ? found : Strings{};
}

Strings guess_one_way(const Map& map, const Strings& solid) {
  Strings found = those_that_pick(map, "oneway=true one_way=true one-way=true type=oneway");
  for (const std::string& layer :
       layers_named(map, "oneway onewayplatforms semisolid semisolids")) {
    found.push_back(layer);
  }
  for (const std::string& layer : layers_named(map, "collision collisions")) {
    if (!contains(solid, layer)) continue;
    for (const std::string& selector : those_that_pick(map, "type=platform", layer + "/")) {
      found.push_back(selector);
    }
  }
  return found;
}

}  // namespace hazumi
