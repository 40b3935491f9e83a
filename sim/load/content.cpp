#include "sim/load/content.hpp"

#include "sim/load/clips.hpp"
#include "sim/load/columns.hpp"
#include "sim/load/sprite.hpp"
#include "sim/load/tile_text.hpp"
#include "sim/load/timeline_script.hpp"
#include "sim/load/timeline_table.hpp"
#include "sim/load/tree_text.hpp"

namespace hazumi {
namespace {

std::shared_ptr<const Timeline> load_timeline(const ActorSource& actor, FileCache& files,
                                              Warnings& warnings) {
  if (actor.input.empty()) {
    if (actor.keys.empty()) return nullptr;
    return std::make_shared<const Timeline>(read_timeline_script(actor.keys));
  }
  const std::string path = resolve_path(actor.input);
  return blaming(actor.input.place, [&] {
    // A table may hold other buttons for each actor; stdin can be read only once.
    return files.get<Timeline>(path == "-" ? path : actor.name + " " + path, [&] {
      LineReader lines = open_lines(path);
      Timeline timeline = read_timeline(lines, actor.name, warnings);
      if (timeline.length() == 0) warnings.push_back({{lines.name()}, "the timeline is empty"});
      return timeline;
    });
  });
}

Layer load_backdrop(const Settings& settings, const BackdropSource& source, FileCache& files) {
  if (source.image.empty()) {
    const std::string table = "level.backdrop." + source.name;
    throw Error(settings.place_of({table + ".parallax", table + ".y", table + ".scale"}),
                table + " has no image");
  }
  const auto image =
      blaming(source.image.place, [&] { return files.image(resolve_path(source.image)); });
  return {ImageLayer{image, source.scale, true}, {0, source.y}, {source.parallax, source.parallax}};
}

void add_level(const Settings& settings, Content& content, Look& look, FileCache& files) {
  const LevelSource& level = settings.sources.level;
  for (const BackdropSource& backdrop : level.backdrops)
    look.layers.push_back(load_backdrop(settings, backdrop, files));
  if (level.tiles.empty()) return;
  content.level = std::make_shared<const Level>(read_tile_text(level.tiles, level.tile_size));
  look.layers.push_back({PlainTiles{}});
}

/// After the clips, which their conditions may name.
void add_trees(const Settings& settings, Content& content) {
  for (size_t i = 0; i < content.actors.size(); ++i) {
    const Text& text = settings.sources.actors[i].behaviour;
    if (text.empty()) continue;
    content.actors[i].tree = read_tree(text, {settings, content, i});
    content.has_trees = true;
    for (const Tree::Node& node : content.actors[i].tree.nodes) {
      const auto* condition = std::get_if<Condition>(&node.rule);
      content.trees_read_poses |= condition != nullptr && condition->probe.quantity->is_pose;
    }
  }
}

}  // namespace

void build_content(Scene& scene, FileCache& files, Warnings& warnings) {
  const Settings& settings = scene.settings;
  Content content;
  Look look;
  for (const ActorSource& source : settings.sources.actors) {
    ActorContent& actor = content.actors.emplace_back();
    ActorLook& sprite = look.actors.emplace_back();
    if (source.kind != ActorKind::platformer) continue;
    actor.timeline = load_timeline(source, files, warnings);
    sprite = load_sprite(settings, source, files);
    actor.clips = build_clips(settings, source, *sprite.sheet, warnings);
  }
  add_level(settings, content, look, files);
  add_trees(settings, content);
  if (const Text& name = settings.sources.follow; !name.empty()) {
    content.followed = blaming(name.place, [&] { return find_actor(settings, name.value); });
  }
  scene.content = std::make_shared<const Content>(std::move(content));
  scene.look = std::make_shared<const Look>(std::move(look));
}

}  // namespace hazumi
