#include "sim/load/scene.hpp"

#include <algorithm>

#include "sim/load/content.hpp"
#include "sim/load/keys/bind.hpp"

namespace hazumi {
namespace {

void apply_timeline(Settings& settings, const SceneRequest& request, Warnings& warnings) {
  const std::optional<size_t> driven = driven_actor(settings);
  const bool replays = request.recording && driven && !request.input && !request.keys;
  if (!request.input && !request.keys && !replays) return;
  if (request.input && request.keys) throw Error("give either --input or --keys, not both");
  const std::string flag = replays ? "--match" : request.input ? "--input" : "--keys";
  if (!driven) {
    throw Error(flag + " has nothing to drive: the scene has no platformer that takes a timeline");
  }
  ActorSource& actor = settings.sources.actors[*driven];
  if (request.input && request.input->empty()) throw Error("--input needs the name of a file");
  if (const Place other = settings.place_of({actor.name + ".keys", actor.name + ".input"});
      other.file == "--set") {
    warnings.push_back({other, flag + " overrules this"});
  }
  actor.input = {replays ? *request.recording : request.input.value_or("")};
  actor.keys = {request.keys.value_or(""), flag_place(flag, request.keys.value_or(""))};
}

}  // namespace

Scene load_scene(const SceneRequest& request, FileCache& files, Warnings& warnings) {
  Document document = Document::load(request.scene, *request.table, files);
  for (const std::string& assignment : request.sets) {
    document.apply(entries_set_by(assignment, document.table()));
  }
  for (const Entry& entry : request.more) {
    const Entry* set = document.find(entry.key);
    if (set != nullptr && set->from_command_line) {
      warnings.push_back({set->place, entry.place.file + " overrules this"});
    }
  }
  document.apply(request.more);
  Scene scene{bind(document)};
  apply_timeline(scene.settings, request, warnings);
  validate(scene.settings);
  build_content(scene, files, warnings);
  return scene;
}

void validate(const Settings& settings) {
  const SceneParams& scene = settings.params.scene;
  limits::image_pixels.check(scene.width * scene.height, [&] {
    return settings.place_of({"scene.height", "scene.width"});
  });
}

std::optional<size_t> driven_actor(const Settings& settings) {
  const std::vector<ActorSource>& actors = settings.sources.actors;
  const auto found = std::ranges::find_if(actors, [](const ActorSource& actor) {
    return actor.kind == ActorKind::platformer && actor.behaviour.empty();
  });
  if (found == actors.end()) return std::nullopt;
  return found - actors.begin();
}

int natural_length(const Scene& scene) {
  int64_t ticks = scene.params().scene.ticks;
  for (const ActorContent& actor : scene.content->actors) {
    if (actor.timeline) ticks = std::max(ticks, actor.timeline->length());
  }
  if (ticks > limits::ticks.most) {
    throw Error("a timeline is longer than the limit of 100,000,000 ticks in a run",
                "shorten it, or run part of it with --ticks");
  }
  return static_cast<int>(ticks);
}

}  // namespace hazumi
