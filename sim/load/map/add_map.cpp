#include "sim/load/map/add_map.hpp"

#include <tuple>

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/load/keys/bind.hpp"
#include "sim/load/map/ground_guess.hpp"
#include "sim/load/map/ldtk_map.hpp"
#include "sim/load/map/platforms.hpp"
#include "sim/load/map/spawns.hpp"
#include "sim/load/map/tiled_map.hpp"
#include "sim/load/map/tiled_project.hpp"

namespace hazumi {

namespace {

struct GroundKey {
  std::string key;
  std::vector<Text> LevelSource::*given;
  GroundChoice::Selectors GroundChoice::*chosen;
  std::string_view if_ignored;  ///< what is wrong where advice for it is not taken
};

const std::array<GroundKey, 6> ground_keys{{
    {"level.solid", &LevelSource::solid, &GroundChoice::solid,
     "the ground is taken from the art, though LDtk has exported the IntGrid's own values"},
    {"level.one_way", &LevelSource::one_way, &GroundChoice::one_way,
     "the map marks some ground as one-way, and it is not taken so"},
    {"level.ladder", &LevelSource::ladder, &GroundChoice::ladder,
     "the map has ladders, which cannot be climbed or stood on"},
    {"level.hazard", &LevelSource::hazard, &GroundChoice::hazard,
     "the map has hazards, which do no harm"},
    {"level.goal", &LevelSource::goal, &GroundChoice::goal,
     "the map has a goal, which cannot be reached"},
    {"level.platforms", &LevelSource::platforms, &GroundChoice::platforms,
     "the map has moving platforms, which do not move"},
}};

Cell list_of(const std::vector<std::string>& texts) {
  return CellList{strings_of(texts, json_string)};
}

/// Adds what `level.map` brings to one scene.
class MapAdder {
 public:
  MapAdder(Scene& scene, FileCache& files, Warnings& warnings)
      : scene_(scene), source_(scene.settings.sources.level), files_(files), warnings_(warnings) {
    map_ = blaming(source_.map.place,
                   [&] { return load_map(resolve_path(source_.map), source_.name, files); });
    if (!source_.project.empty()) {
      map_ =
          blaming(source_.project.place, [&] { return in_project(resolve_path(source_.project)); });
    }
    warnings.insert(warnings.end(), map_->warnings.begin(), map_->warnings.end());
  }

  Ground add_to(Content& content, Look& look) {
    Ground ground = load_ground();
    look.map = map_;
    if (!is_given("scene.background")) {
      scene_.settings.params.scene.background = map_->background.value_or(SceneParams{}.background);
    }
    const Spawns spawns(*map_);
    for (size_t i = 0; i < content.actors.size(); ++i) {
      const Spawn* spawn = spawn_of(i, spawns);
      if (spawn == nullptr) continue;
      content.actors[i].spawn = Vec2{spawn->box.middle().x, spawn->box.bottom};
      look.replaced.insert(spawn->object);
    }
    for (const MapPlatform& platform :
         platforms_of(*map_, platforms_, scene_.params().scene.fps, warnings_)) {
      add_platform(platform, content, look);
    }
    return ground;
  }

 private:
  bool is_given(const std::string& key) const { return scene_.settings.places.contains(key); }

  void advise(const std::string& key, const Cell& value, std::string_view why,
              const Cell& shown = {}) {
    scene_.advice.emplace_back(key, value);
    warnings_.push_back(
        {{map_->path},
         std::string(why),
         fmt::format("set {} = {}", key, json_text(shown == Cell() ? value : shown))});
  }

  std::shared_ptr<const Map> in_project(const std::string& project) const {
    return files_.get<Map>(fmt::format("{}\n{}", project, map_->path),
                           [&] { return with_class_defaults(*map_, project, files_); });
  }

  /// The map with the defaults of a project beside it, where the scene says nothing of one.
  std::pair<std::string, std::shared_ptr<const Map>> in_nearby_project() const {
    const auto project =
        map_->is_ldtk || is_given("level.project") ? std::nullopt : project_near(map_->path);
    try {
      if (project) return {*project, in_project(*project)};
    } catch (const Error&) {  // nobody asked for it, so it may be anything
    }
    return {};
  }

  /// Each selector that a key gives must pick something. With no actors, nothing is guessed.
  GroundChoice given_ground() const {
    GroundChoice choice{.slopes = source_.slopes};
    for (const GroundKey& row : ground_keys) {
      if (!is_given(row.key) && !scene_.params().actors.empty()) continue;
      choice.*row.chosen = strings_of(source_.*row.given, &Text::value);
      for (const Text& text : source_.*row.given) {
        if (Selector(text.value).picks_any(*map_)) continue;
        throw Error(text.place,
                    in_quotes(text.value) + " picks nothing in " + in_quotes(map_->path),
                    list_layers(*map_));
      }
    }
    return choice;
  }

  bool lacks_ground(const GroundChoice& choice) const {
    return choice.solid->empty() && choice.one_way->empty() && !scene_.params().level.floor &&
           !scene_.settings.sources.game.is_given() && !scene_.params().actors.empty();
  }

  /// Advice is taken only where the scene would otherwise be refused, and is else a warning.
  Ground load_ground() {
    const GroundChoice given = given_ground();
    const auto [project, fuller] = in_nearby_project();
    GroundChoice choice = guess_ground(*map_, given);
    if (lacks_ground(choice) && fuller) {
      map_ = fuller;
      scene_.guesses.emplace_back("level.project", project);
    }
    const GroundChoice advised = advise_ground(*map_, given);
    if (lacks_ground(choice)) {
      std::tie(choice.solid, choice.one_way) = std::tie(advised.solid, advised.one_way);
    }
    if (lacks_ground(choice)) {
      throw Error(
          source_.map.place,
          "cannot tell what is ground in " + in_quotes(map_->path) + ": " + list_layers(*map_),
          R"(name a layer or a property, as in level.solid = "Ground" or "collides=true")");
    }
    Warnings heard;
    Ground ground = ground_of(*map_, choice, is_given("level.slopes") ? heard : warnings_);
    platforms_ = *choice.platforms;
    const auto differs = [&](const Map& map, const GroundChoice& other) {
      if (other.platforms != choice.platforms) {
        return !platforms_of(map, *other.platforms, 1, heard).empty();
      }
      return !(ground_of(map, other, heard) == ground);
    };
    if (fuller && fuller != map_ && differs(*fuller, guess_ground(*fuller, given))) {
      advise("level.project", project,
             "the classes of the map have defaults that bear on the ground, and are left out",
             path_from(source_.map.folder, project));
    }
    for (const GroundKey& row : ground_keys) {
      GroundChoice other = choice;
      other.*row.chosen = advised.*row.chosen;
      if (other != choice && differs(*map_, other)) {
        advise(row.key, list_of(*(other.*row.chosen)), row.if_ignored);
      }
      if (!(given.*row.chosen) && !(choice.*row.chosen)->empty()) {
        scene_.guesses.emplace_back(row.key, list_of(*(choice.*row.chosen)));
      }
    }
    return ground;
  }

  void add_platform(const MapPlatform& platform, Content& content, Look& look) {
    Settings& settings = scene_.settings;
    std::string name = fmt::format("platform{}", ++settings.map_actors);
    while (settings.actor_numbers.contains(name)) name += '_';
    add_actor(settings, name, ActorKind::platform);
    settings.params.actors.back().kind = platform.params;
    const Vec2 top{platform.box.middle().x, platform.box.top};
    content.actors.push_back({.spawn = top + Vec2{0, platform.params.height}});
    look.actors.push_back({.object = platform.object->tile.empty() ? nullptr : platform.object});
    look.replaced.insert(platform.object);
  }

  const Spawn* spawn_of(size_t actor, const Spawns& spawns) {
    const ActorSource& source = scene_.settings.sources.actors[actor];
    const ActorParams& params = scene_.params().actors[actor];
    if (!source.spawn.empty()) {
      return blaming(source.spawn.place, [&] { return &spawns.find(source.spawn.value); });
    }
    if (source.kind != ActorKind::platformer || params.x || params.y) return nullptr;
    if (spawns.usual() == nullptr && is_given(source.name + ".spawn")) return nullptr;
    const Spawn* likely = spawns.likely(source.name);
    if (likely != nullptr && spawns.usual() == nullptr && !map_->is_ldtk) {
      advise(source.name + ".spawn", likely->name,
             fmt::format("{} starts in the middle of the map, and not at {}", source.name,
                         in_quotes(likely->name)));
      return nullptr;
    }
    scene_.guesses.emplace_back(source.name + ".spawn",
                                likely != nullptr ? Cell(likely->name) : Cell());
    return likely;
  }

  Scene& scene_;
  const LevelSource& source_;
  FileCache& files_;
  Warnings& warnings_;
  std::shared_ptr<const Map> map_;
  std::vector<std::string> platforms_;
};

}  // namespace

std::shared_ptr<const Map> load_map(const std::string& path, const Text& name, FileCache& files) {
  if (extension_of(path).starts_with(".ldtk")) {
    return files.get<Map>(fmt::format("{}\n{}", path, name.value),
                          [&] { return read_ldtk_map(path, name, files); });
  }
  if (!name.empty()) {
    throw Error(name.place,
                "only an LDtk project has levels with names, and " + in_quotes(path) + " is none");
  }
  return files.get<Map>(path, [&] { return read_tiled_map(path, files); });
}

Ground add_map(Scene& scene, Content& content, Look& look, FileCache& files, Warnings& warnings) {
  return MapAdder(scene, files, warnings).add_to(content, look);
}

}  // namespace hazumi
