#include "sim/load/map_rules.hpp"

#include <algorithm>

#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/load/outline.hpp"

namespace hazumi {
namespace {

using Strings = std::vector<std::string>;

/// Letters and digits alone, so that "One-Way" is "oneway".
std::string squeezed(std::string_view name) { return join(name_words(name), ""); }

bool is_among(const std::string& word, std::string_view words) {
  return std::ranges::count(words_of(words), word) > 0;
}

bool has_cells_or_objects(const MapLayer& layer) {
  if (const auto* tiles = std::get_if<TileLayer>(&layer.content))
    return !std::ranges::all_of(tiles->cells, &TileRef::empty);
  const auto* objects = std::get_if<ObjectLayer>(&layer.content);
  return objects != nullptr && !objects->objects.empty();
}

Strings layers_named(const Map& map, std::string_view names) {
  Strings found;
  for (const MapLayer& layer : map.layers) {
    const auto name = std::ranges::find_if(
        layer.names, [&](const std::string& n) { return is_among(squeezed(n), names); });
    if (name != layer.names.end() && has_cells_or_objects(layer) &&
        std::ranges::count(found, *name) == 0)
      found.push_back(*name);
  }
  return found;
}

Strings those_that_pick(const Map& map, std::string_view candidates,
                        const std::string& prefix = {}) {
  Strings found;
  for (const std::string_view candidate : words_of(candidates)) {
    if (Selector(prefix + std::string(candidate)).picks_any(map))
      found.push_back(prefix + std::string(candidate));
  }
  return found;
}

/// Calls `visit(spawn)` under each object's name and then its type, in the order of the layers.
template <class Visit>
void for_each_spawn(const Map& map, const Visit& visit) {
  for (const MapLayer& layer : map.layers) {
    const auto* objects = std::get_if<ObjectLayer>(&layer.content);
    if (objects == nullptr) continue;
    for (const MapObject& object : objects->objects) {
      for (const char* key : {"name", "type"}) {
        if (!object.properties.contains(key)) continue;
        const Outline outline = outline_of(object);
        visit(Spawn{object.properties.at(key), &object,
                    (outline.points.empty() ? Box{} + object.at : outline.bounds()) +
                        layer.placement.offset});
      }
    }
  }
}

}  // namespace

Selector::Selector(std::string_view text) : layer_(lower_case(trim(text))) {
  const size_t equals = layer_.find('=');
  if (equals == std::string::npos) return;
  const size_t start = layer_.rfind('/', equals) + 1;
  value_ = trim(layer_.substr(equals + 1));
  property_ = trim(layer_.substr(start, equals - start));
  layer_.resize(start == 0 ? 0 : start - 1);
}

bool Selector::picks(const MapLayer& layer, const Properties& own) const {
  if ((!layer_.empty() || property_.empty()) &&
      std::ranges::count(layer.names, layer_, lower_case) == 0)
    return false;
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
    return std::ranges::count(picked, true) > 0 &&
           std::ranges::any_of(tiles->cells,
                               [&](TileRef cell) { return !cell.empty() && picked[cell.index()]; });
  });
}

Strings guess_solid(const Map& map) {
  constexpr std::string_view marks = "collides=true solid=true collision=true collidable=true";
  constexpr std::string_view ground_names =
      "platforms platform ground terrain walls wall floor blocks level";
  // A tile that is marked solid may be used as scenery too, so a layer named as ground narrows it.
  Strings found;
  for (const std::string& layer : layers_named(map, ground_names)) {
    for (const std::string& selector : those_that_pick(map, marks, layer + "/"))
      found.push_back(selector);
  }
  if (found.empty()) found = those_that_pick(map, marks);
  if (found.empty()) found = those_that_pick(map, "bodyType=static");
  if (found.empty())
    found =
        layers_named(map, "collision collisions collisionlayer collider colliders solid solids");
  if (found.empty()) found = layers_named(map, ground_names);
  if (!found.empty()) return found;
  for (const MapLayer& layer : map.layers) {
    if (std::holds_alternative<TileLayer>(layer.content) && has_cells_or_objects(layer))
      found.push_back(layer.names.front());
  }
  return found.size() == 1 ? found : Strings{};
}

Strings guess_one_way(const Map& map, const Strings& solid) {
  Strings found = those_that_pick(map, "oneway=true one_way=true one-way=true type=oneway");
  for (const std::string& layer : layers_named(map, "oneway onewayplatforms semisolid semisolids"))
    found.push_back(layer);
  for (const std::string& layer : layers_named(map, "collision collisions")) {
    if (std::ranges::count(solid, layer) == 0) continue;
    for (const std::string& selector : those_that_pick(map, "type=platform", layer + "/"))
      found.push_back(selector);
  }
  return found;
}

Spawn find_spawn(const Map& map, const std::string& name) {
  std::optional<Spawn> found;
  Strings names;
  for_each_spawn(map, [&](const Spawn& spawn) {
    if (!found && lower_case(spawn.name) == lower_case(name)) found = spawn;
    if (names.size() < 1000 && std::ranges::count(names, spawn.name) == 0)
      names.push_back(spawn.name);
  });
  if (!found)
    throw Error(in_quotes(map.path) + " has no object named " + in_quotes(name),
                suggest(name, names));
  return *found;
}

std::optional<Spawn> guess_spawn(const Map& map) {
  const auto names = words_of(
      "playerspawn playerspawnpoint playerstart spawnplayer player mainplayer hero player1 "
      "spawnpoint spawn start startpoint");
  std::optional<Spawn> best;
  auto best_name = names.end();
  for_each_spawn(map, [&](const Spawn& spawn) {
    const auto name = std::find(names.begin(), best_name, squeezed(spawn.name));
    if (name == best_name) return;
    best = spawn;
    best_name = name;
  });
  return best;
}

std::string list_layers(const Map& map) {
  Strings names;
  for (const MapLayer& layer : map.layers) {
    if (names.size() < 50) names.push_back(in_quotes(layer.names.front()));
  }
  return names.empty() ? "it has no layers" : "its layers are " + join(names, ", ");
}

}  // namespace hazumi
