#include "sim/load/scene.hpp"

#include <algorithm>

#include "sim/load/bind.hpp"
#include "sim/load/clips.hpp"
#include "sim/load/sprite.hpp"
#include "sim/load/timeline_script.hpp"
#include "sim/load/timeline_table.hpp"

namespace hazumi {
namespace {

void apply_timeline(Settings& settings, const SceneRequest& request) {
  if (!request.input && !request.keys) return;
  if (request.input && request.keys) throw Error("give either --input or --keys, not both");
  const std::string flag = request.input ? "--input" : "--keys";
  const std::optional<size_t> driven = driven_actor(settings);
  if (!driven)
    throw Error(flag + " has nothing to drive: the scene has no platformer that takes a timeline");
  ActorSource& actor = settings.sources.actors[*driven];
  if (request.input && request.input->empty()) throw Error("--input needs the name of a file");
  actor.input = {request.input.value_or("")};
  actor.keys = {request.keys.value_or(""), flag_place(flag, request.keys.value_or(""))};
}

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

}  // namespace

Scene load_scene(const SceneRequest& request, FileCache& files, Warnings& warnings) {
  Document document = Document::load(request.scene);
  for (const std::string& assignment : request.sets) document.set("--set", assignment);
  Scene scene{bind(document)};
  apply_timeline(scene.settings, request);
  validate(scene.settings);
  build_content(scene, files, warnings);
  return scene;
}

void build_content(Scene& scene, FileCache& files, Warnings& warnings) {
  Content content;
  Look look;
  for (const ActorSource& source : scene.settings.sources.actors) {
    ActorContent& actor = content.actors.emplace_back();
    ActorLook& sprite = look.actors.emplace_back();
    if (source.kind != ActorKind::platformer) continue;
    actor.timeline = load_timeline(source, files, warnings);
    sprite = load_sprite(scene.settings, source, files);
    actor.clips = build_clips(scene.settings, source, *sprite.sheet, warnings);
  }
  scene.content = std::make_shared<const Content>(std::move(content));
  scene.look = std::make_shared<const Look>(std::move(look));
}

void validate(const Settings& settings) {
  const Params& params = settings.params;
  if (const int pixels = params.scene.width * params.scene.height;
      pixels > limits::image_pixels.most) {
    blaming(settings.place_of({"scene.height", "scene.width"}),
            [&] { limits::image_pixels.refuse(pixels); });
  }
  for (size_t i = 0; i < params.actors.size(); ++i) {
    const std::optional<Position>& y = params.actors[i].y;
    if (!y || !y->from_floor || params.level.floor) continue;
    const std::string key = settings.sources.actors[i].name + ".y";
    throw Error(settings.place_of({key}), key + " is measured from the floor, and there is none",
                "give it in pixels, or as a share of the canvas such as \"50%\"");
  }
}

std::optional<size_t> driven_actor(const Settings& settings) {
  const std::vector<ActorSource>& actors = settings.sources.actors;
  const auto found = std::ranges::find(actors, ActorKind::platformer, &ActorSource::kind);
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
