#include "sim/load/map/add_map.hpp"

#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/load/map/ground.hpp"
#include "sim/load/map/ground_guess.hpp"
#include "sim/load/map/spawns.hpp"
#include "sim/load/map/tiled_map.hpp"

namespace hazumi {
namespace {

using Strings = std::vector<std::string>;

/// The selectors that a key gives, each of which must pick something; or else the guessed ones.
template <class Guess>
Strings selectors_for(Scene& scene, const Map& map, const std::string& key,
                      const std::vector<Text>& given, const Guess& guess) {
  Strings texts;
  for (const Text& text : given) {
    if (!Selector(text.value).picks_any(map)) {
      throw Error(text.place, in_quotes(text.value) + " picks nothing in " + in_quotes(map.path),
                  list_layers(map));
    }
    texts.push_back(text.value);
  }
  if (scene.settings.places.contains(key) || scene.params().actors.empty()) return texts;
  texts = guess();
  CellList list;
  for (const std::string& text : texts) list.json.push_back(json_string(text));
  if (!texts.empty()) scene.guesses.emplace_back(key, list);
  return texts;
}

Level load_ground(Scene& scene, const Map& map, Warnings& warnings) {
  const LevelSource& source = scene.settings.sources.level;
  const Strings solid =
      selectors_for(scene, map, "level.solid", source.solid, [&] { return guess_solid(map); });
  const Strings one_way = selectors_for(scene, map, "level.one_way", source.one_way,
                                        [&] { return guess_one_way(map, solid); });
  if (solid.empty() && one_way.empty() && !scene.params().level.floor &&
      !scene.settings.sources.game.is_given() && !scene.params().actors.empty()) {
    throw Error(source.map.place,
                "cannot tell what is ground in " + in_quotes(map.path) + ": " + list_layers(map),
                "name a layer or a property, as in level.solid = \"Ground\" or \"collides=true\"");
  }
  return ground_of(map, {solid.begin(), solid.end()}, {one_way.begin(), one_way.end()}, warnings);
}

void place_actors(Scene& scene, const Map& map, Content& content, Look& look) {
  const Spawns spawns(map);
  for (size_t i = 0; i < content.actors.size(); ++i) {
    const ActorSource& source = scene.settings.sources.actors[i];
    const ActorParams& params = scene.params().actors[i];
    const Spawn* spawn = nullptr;
    if (!source.spawn.empty()) {
      spawn = blaming(source.spawn.place, [&] { return &spawns.find(source.spawn.value); });
    } else if (spawns.usual() != nullptr && source.kind == ActorKind::platformer && !params.x &&
               !params.y) {
      spawn = spawns.usual();
      scene.guesses.emplace_back(source.name + ".spawn", spawn->name);
    }
    if (spawn == nullptr) continue;
    content.actors[i].spawn = Vec2{(spawn->box.left + spawn->box.right) / 2, spawn->box.bottom};
    look.replaced.insert(spawn->object);
  }
}

}  // namespace

std::shared_ptr<const Map> load_map(const std::string& path, FileCache& files) {
  return files.get<Map>(path, [&] { return read_tiled_map(path, files); });
}

void add_map(Scene& scene, Content& content, Look& look, FileCache& files, Warnings& warnings) {
  const Text& path = scene.settings.sources.level.map;
  look.map = blaming(path.place, [&] { return load_map(resolve_path(path), files); });
  const Map& map = *look.map;
  warnings.insert(warnings.end(), map.warnings.begin(), map.warnings.end());
  if (map.background && !scene.settings.places.contains("scene.background")) {
    scene.settings.params.scene.background = *map.background;
  }
  content.level = std::make_shared<const Level>(load_ground(scene, map, warnings));
  place_actors(scene, map, content, look);
}

}  // namespace hazumi
