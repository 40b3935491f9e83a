#include "sim/load/game_content.hpp"

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/load/game_kinds.hpp"
#include "sim/load/godot_project.hpp"
#include "sim/load/timeline_file.hpp"

namespace hazumi {
namespace {

/// A guest may pass over a button that it does not know, so a slip would go unnoticed.
void warn_of_slips(const Timeline& timeline, const ButtonNames& known, const Place& place,
                   Warnings& warnings) {
  for (const std::string& name : timeline.names) {
    if (name.size() < 4 || known.find(name) || !nearest_name(name, known.all())) continue;
    warnings.push_back({place, "the button " + in_quotes(name) + " is sent as it is written",
                        suggest(name, known.all()) + " If not, name it in [game.buttons]"});
  }
}

void check_buttons(const GameSource& game) {
  for (const auto& [name, sent] : game.buttons) {
    if (words_of(sent.value, " \t\r\n").size() == 1 && sent.value == printable(sent.value)) {
      continue;
    }
    throw Error(sent.place,
                "game.buttons." + name + " must be one word, not " + in_quotes(sent.value));
  }
}

/// The file that an engine begins with, which must be there.
std::string first_file(const GameSource& game, const Text& entry, FileCache& files) {
  std::string path = resolve_path(entry);
  if (!game.godot.empty()) path += "/project.godot";
  if (!game.love.empty() && extension_of(path) != ".love") path += "/main.lua";
  path = normal_path(path);
  if (!is_file(path)) throw Error(entry.place, "there is no file " + in_quotes(path));
  files.note_input(path);
  return path;
}

/// Each button that is used, and that the scene says nothing of, stands for the action that fits
/// it.
void guess_actions(Scene& scene, const GodotProject& project) {
  std::vector<GameButton>& buttons = scene.settings.sources.game.buttons;
  const std::vector<std::string>& names = scene.timeline->names;
  for (size_t i = 0; i < names.size(); ++i) {
    const auto is_it = [&](const GameButton& button) {
      return same_in_any_case(button.name, names[i]);
    };
    if (!scene.timeline->used().has(static_cast<Button>(i)) ||
        std::ranges::any_of(buttons, is_it)) {
      continue;
    }
    const std::string action =
        names[i].size() == 1 || names[i] == "click" ? "" : project.action_for(names[i]);
    if (action.empty() || action == names[i]) continue;
    buttons.push_back({names[i], {action}});
    scene.guesses.emplace_back("game.buttons." + names[i], action);
  }
}

void add_adapter_files(Scene& scene, FileCache& files) {
  const GameSource& game = scene.settings.sources.game;
  for (const GameParameter& parameter : game.params) {
    const std::string& at = parameter.at.value;
    if (at.empty()) {
      throw Error(scene.settings.place_of({parameter.name}),
                  "the game has no parameter " + in_quotes(parameter.name),
                  fmt::format("say where it is in the source, as in --param '{0}={0} = {{}};', or "
                              "under [game.params]",
                              parameter.name));
    }
    if (at.find("{}") == std::string::npos || trim(at) == "{}") {
      throw Error(parameter.at.place,
                  "a parameter's place is some of the source, with {} where its value stands");
    }
  }
  scene.fonts.clear();
  for (const Text& name : scene.settings.sources.fonts) {
    const std::string path = resolve_path(name);
    files.note_input(path);
    const auto read = [&] {
      return files.get<std::string>(path, [&] { return read_bytes(path); });
    };
    scene.fonts.push_back({path, name.place, blaming(name.place, read)});
  }
}

}  // namespace

ButtonNames button_names_of(const Scene& scene) {
  const GameSource& game = scene.settings.sources.game;
  return game.runs_code() ? ButtonNames(scene.timeline->names, engine_of(game) != nullptr)
                          : ButtonNames();
}

std::vector<Button> add_buttons(Scene& scene, const std::vector<std::string>& names) {
  ButtonNames known = button_names_of(scene);
  std::vector<Button> buttons;
  Timeline timeline = *scene.timeline;
  for (const std::string& name : names) {
    const Button button = known.read(name);
    if (!contains(buttons, button)) buttons.push_back(button);
    timeline.hold(Buttons::of(button), 1);
  }
  timeline.names = known.all();
  scene.timeline = std::make_shared<const Timeline>(std::move(timeline));
  if (const GameSource& game = scene.settings.sources.game; !game.godot.empty()) {
    FileCache files;
    guess_actions(scene, read_godot_project(first_file(game, game.godot, files)));
  }
  return buttons;
}

void add_game(Scene& scene, FileCache& files, Warnings& warnings) {
  const GameSource& game = scene.settings.sources.game;
  if (!game.recording.empty()) {
    const std::string path = resolve_path(game.recording);
    scene.recording = blaming(game.recording.place, [&] {
      return files.get<Recording>(path, [&] {
        LineReader lines = files.lines(path);
        Recording recording = read_recording(lines);
        warnings.insert(warnings.end(), recording.warnings.begin(), recording.warnings.end());
        return recording;
      });
    });
    return;
  }

  check_buttons(game);
  const Engine* engine = engine_of(game);
  std::optional<GodotProject> godot;
  if (engine != nullptr) {
    const std::string path = first_file(game, game.*engine->entry, files);
    if (!game.godot.empty()) godot = read_godot_project(path);
    add_adapter_files(scene, files);
  }
  if (godot && !scene.settings.places.contains("scene.fps")) {
    scene.settings.params.scene.fps = godot->rate;
  }
  const ButtonNames known = blaming(place_of_game(scene.settings), [&] {
    return ButtonNames(strings_of(game.buttons, &GameButton::name), engine != nullptr);
  });
  scene.timeline = load_timeline(game.input, game.keys, "player", known, files, warnings);
  warn_of_slips(*scene.timeline, known,
                game.input.empty() ? game.keys.place : Place{resolve_path(game.input)}, warnings);
  if (godot) guess_actions(scene, *godot);
  if (!game.input.empty() || !game.keys.empty()) return;
  for (const ActorSource& actor : scene.settings.sources.actors) {
    const Place place = scene.settings.place_of({actor.name + ".keys", actor.name + ".input"});
    if (place.file.empty() || is_built_in(place.file)) continue;
    warnings.push_back({place, "an actor's timeline does not drive the game",
                        "give it as game.keys or game.input"});
  }
}

}  // namespace hazumi
