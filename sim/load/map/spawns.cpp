#include "sim/load/map/spawns.hpp"

#include <algorithm>

#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/load/map/marks.hpp"
#include "sim/load/map/outline.hpp"

namespace hazumi {
namespace {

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
        const Box box = outline.points.empty() ? Box{} + object.at : outline.bounds();
        visit(Spawn{object.properties.at(key), &object, box + layer.placement.offset});
      }
    }
  }
}

}  // namespace

Spawns::Spawns(const Map& map) : map_(map) {
  const auto likeliest_first = words_of(
      "playerspawn playerspawnpoint playerstart spawnplayer player mainplayer hero player1 "
      "spawnpoint spawn start startpoint");
  auto best = likeliest_first.end();
  for_each_spawn(map, [&](const Spawn& spawn) {
    by_name_.emplace(lower_case(spawn.name), spawn);
    const auto name = std::find(likeliest_first.begin(), best, squeezed(spawn.name));
    if (name == best) return;
    usual_ = spawn;
    best = name;
  });
}

const Spawn* Spawns::likely(const std::string& actor) const {
  if (usual_) return &*usual_;
  const auto score = [&](const auto& each) {
    const std::string& name = each.second.name;
    if (is_called(name,
                  "enemy enemie monster mob boss npc item coin pickup powerup spawner trigger "
                  "button menu camera platform")) {
      return 0;
    }
    return (is_called(name, "spawn spawnpoint start startpoint entrance entry") ? 1 : 0) +
           (is_called(name, "player hero character p1 " + lower_case(actor)) ? 2 : 0);
  };
  const auto best = std::ranges::max_element(by_name_, {}, score);
  return best != by_name_.end() && score(*best) > 0 ? &best->second : nullptr;
}

const Spawn& Spawns::find(const std::string& name) const {
  const auto found = by_name_.find(lower_case(name));
  if (found != by_name_.end()) return found->second;
  std::vector<std::string> names;
  for (const auto& [key, spawn] : by_name_) names.push_back(spawn.name);
  throw Error(in_quotes(map_.path) + " has no object named " + in_quotes(name),
              suggest(name, names));
}

std::vector<Box> boxes_named(const Map* map, const std::string& name) {
  if (map == nullptr) {
    throw Error(in_quotes(name) + " would be an object of a map, and there is no level.map");
  }
  std::vector<Box> boxes;
  for_each_spawn(*map, [&](const Spawn& spawn) {
    if (same_in_any_case(spawn.name, name)) boxes.push_back(spawn.box);
  });
  if (boxes.empty()) Spawns(*map).find(name);  // throws, and suggests the nearest
  return boxes;
}

}  // namespace hazumi
