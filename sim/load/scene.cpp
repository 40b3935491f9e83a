#include "sim/load/scene.hpp"

#include <algorithm>

#include "sim/load/content.hpp"
#include "sim/load/keys/bind.hpp"
#include "sim/load/keys/game_keys.hpp"

namespace hazumi {
namespace {

void apply_timeline(Settings& settings, const SceneRequest& request, Warnings& warnings) {
  GameSource& game = settings.sources.game;
  const std::optional<size_t> driven = driven_actor(settings);
  const bool takes_one = game.is_given() ? game.recording.empty() : driven.has_value();
  const bool replays = request.recording && takes_one && !request.input && !request.keys;
  if (!request.input && !request.keys && !replays) return;
  if (request.input && request.keys) throw Error("give either --input or --keys, not both");
  const std::string flag = replays ? "--match" : request.input ? "--input" : "--keys";
  if (!takes_one) {
    throw Error(flag + " has nothing to drive: " +
                (game.is_given() ? "a recording has been played already"
                                 : "the scene has no platformer that takes a timeline"));
  }
  if (request.input && request.input->empty()) throw Error("--input needs the name of a file");

  const auto drive = [&](auto& source, const std::string& name) {
    if (const Place other = settings.place_of({name + ".keys", name + ".input"});
        other.file == "--set") {
      warnings.push_back({other, flag + " overrules this"});
    }
    source.input = {replays ? *request.recording : request.input.value_or("")};
    source.keys = {request.keys.value_or(""), flag_place(flag, request.keys.value_or(""))};
  };
  if (game.is_given()) return drive(game, "game");
  drive(settings.sources.actors[*driven], settings.sources.actors[*driven].name);
}

void apply_command_line(Document& document, const SceneRequest& request, Warnings& warnings) {
  for (const std::string& assignment : request.sets) {
    document.apply(document.entries_set_by(assignment));
  }
  std::vector<Entry> more = request.more;
  for (Entry& entry : more) {
    if (entry.key.starts_with("game.") && !document.has_game() && entry.place.file != "--vary") {
      throw Error(entry.place,
                  entry.place.file + " is for a sketch, a page, or a Godot or LÖVE project");
    }
    entry.key = document.file_key(entry.key);
    const Entry* set = document.find(entry.key);
    if (set != nullptr && set->from_command_line) {
      warnings.push_back({set->place, entry.place.file + " overrules this"});
    }
  }
  document.apply(std::move(more));
}

}  // namespace

Scene load_scene(const SceneRequest& request, FileCache& files, Warnings& warnings) {
  Document document = Document::load(request.scene, *request.table, files);
  const std::vector<GameParameter> declared = document.has_table("game.params")
                                                  ? bind(document).sources.game.params
                                                  : std::vector<GameParameter>{};
  apply_command_line(document, request, warnings);

  Scene scene{bind(document)};
  for (GameParameter& parameter : scene.settings.sources.game.params) {
    const auto found = std::ranges::find(declared, parameter.name, &GameParameter::name);
    if (found != declared.end()) parameter.declared = found->value;
  }
  scene.may_run =
      request.allow_run || (request.is_all_typed && is_code_all_typed(scene.settings, document));

  scene.is_timeline_typed = request.input || request.keys;
  check_game_keys(scene.settings, document);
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
  if (scene.recording) return std::max(1, scene.recording->ticks.back());
  int64_t ticks = std::max<int64_t>(scene.params().scene.ticks, scene.timeline->length());
  const std::vector<size_t>& steered = scene.content->steered;
  for (size_t i = 1; i < steered.size(); ++i) {
    ticks = std::max(ticks, scene.content->actors[steered[i]].timeline->length());
  }
  if (ticks > limits::ticks.most) {
    throw Error("a timeline is " + limits::ticks.over(),
                "shorten it, or run part of it with --ticks");
  }
  return static_cast<int>(ticks);
}

}  // namespace hazumi
