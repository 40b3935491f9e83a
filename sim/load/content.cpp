#include "sim/load/content.hpp"

#include "sim/load/game_content.hpp"
#include "sim/load/map/add_map.hpp"
#include "sim/load/probes.hpp"
#include "sim/load/sheet/clips.hpp"
#include "sim/load/sheet/loose_art.hpp"
#include "sim/load/sheet/sprite.hpp"
#include "sim/load/tile_text.hpp"
#include "sim/load/timeline_file.hpp"
#include "sim/load/tree_text.hpp"

namespace hazumi {
namespace {

Backdrop load_backdrop(const Settings& settings, const BackdropSource& source, FileCache& files) {
  if (source.image.empty()) {
    const std::string table = "level.backdrop." + source.name;
    throw Error(settings.place_of({table + ".parallax", table + ".y", table + ".scale"}),
                table + " has no image");
  }
  const auto image =
      blaming(source.image.place, [&] { return files.image(resolve_path(source.image)); });
  return {{{image}, source.scale, true}, {{0, source.y}, {source.parallax, source.parallax}}};
}

/// Keys that mean something only beside another must not pass unnoticed without it.
void check_companions(const Settings& settings) {
  const auto needs = [&](const std::string& key, bool present, const std::string& what) {
    if (!present && settings.places.contains(key)) {
      throw Error(settings.places.at(key), key + " needs " + what);
    }
  };
  const bool has_map = !settings.sources.level.map.empty();
  for (const char* key : {"level.solid", "level.one_way", "level.name", "level.project"})
    needs(key, has_map, "a level.map");
  for (const ActorSource& actor : settings.sources.actors) {
    needs(actor.name + ".spawn", has_map, "a level.map");
    const Text& sheet = actor.sprite.sheet;
    for (const std::string key : {".sprite.cell", ".sprite.margin", ".sprite.spacing"}) {
      needs(actor.name + key,
            sheet.empty() || (key == ".sprite.cell" && is_loose_art(resolve_path(sheet))),
            "a sprite.image; an atlas has its own rectangles");
    }
  }
}

/// Fills in the last actor of the content and of the look.
void add_platformer(Scene& scene, const ActorSource& source, Content& content, Look& look,
                    FileCache& files, Warnings& warnings) {
  const Settings& settings = scene.settings;
  ActorContent& actor = content.actors.back();
  if (source.behaviour.empty() && !settings.sources.game.is_given()) {
    actor.timeline = load_timeline(source.input, source.keys, source.name, {}, files, warnings);
    content.steered.push_back(content.actors.size() - 1);
  }
  look.actors.back() = load_sprite(settings, source, files);
  const Sheet& sheet = *look.actors.back().sheet;
  actor.clips = build_clips(settings, source, sheet, warnings);
  warnings.insert(warnings.end(), sheet.warnings.begin(), sheet.warnings.end());
  if (const std::string side = std::to_string(sheet.guessed_side); sheet.guessed_side > 0) {
    scene.guesses.emplace_back(source.name + ".sprite.cell", CellList{{side, side}});
  }
}

void add_level(Scene& scene, Content& content, Look& look, FileCache& files, Warnings& warnings) {
  const LevelSource& level = scene.settings.sources.level;
  if (!level.map.empty()) {
    add_map(scene, content, look, files, warnings);
  } else if (!level.tiles.empty()) {
    content.level = std::make_shared<const Level>(read_tile_text(level.tiles, level.tile_size));
  }
}

void keep_level(const Scene& scene, Content& content, Look& look) {
  content.level = scene.content->level;
  look.map = scene.look->map;
  look.replaced = scene.look->replaced;
  for (size_t i = 0; i < content.actors.size(); ++i)
    content.actors[i].spawn = scene.content->actors[i].spawn;
}

/// After the clips, which their conditions may name.
void add_trees(const Settings& settings, const Map* map, Content& content) {
  for (size_t i = 0; i < content.actors.size(); ++i) {
    const Text& text = settings.sources.actors[i].behaviour;
    if (text.empty()) continue;
    content.actors[i].tree = read_tree(text, {settings, content, map, i});
    content.actors[i].first_node = content.tree_nodes;
    content.tree_nodes += content.actors[i].tree.nodes.size();
    for (const Tree::Node& node : content.actors[i].tree.nodes) {
      const auto* condition = std::get_if<Condition>(&node.rule);
      content.trees_read_poses |= condition != nullptr && condition->reads_poses;
    }
  }
}

}  // namespace

void build_content(Scene& scene, FileCache& files, Warnings& warnings, bool keeps_level) {
  const Settings& settings = scene.settings;
  check_companions(settings);
  scene.guesses.clear();
  scene.advice.clear();
  Content content;
  Look look;
  for (const ActorSource& source : settings.sources.actors) {
    content.actors.emplace_back();
    look.actors.emplace_back();
    switch (source.kind) {
      case ActorKind::ball: break;
      case ActorKind::platformer:
        add_platformer(scene, source, content, look, files, warnings);
        break;
    }
  }
  for (const BackdropSource& backdrop : settings.sources.level.backdrops) {
    look.backdrops.push_back(load_backdrop(settings, backdrop, files));
  }
  if (keeps_level) {
    keep_level(scene, content, look);
  } else {
    add_level(scene, content, look, files, warnings);
  }
  scene.timeline = content.steered.empty() ? std::make_shared<const Timeline>()
                                           : content.actors[content.steered.front()].timeline;
  if (settings.sources.game.is_given()) {
    add_game(scene, files, warnings);
  } else {
    add_trees(settings, look.map.get(), content);
  }
  if (const Text& name = settings.sources.follow; !name.empty()) {
    content.followed = blaming(name.place, [&] { return find_actor(settings, name.value); });
  }
  scene.content = std::make_shared<const Content>(std::move(content));
  scene.look = std::make_shared<const Look>(std::move(look));
}

}  // namespace hazumi
