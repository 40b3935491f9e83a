#include <filesystem>
#include <utility>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/game_starter.hpp"
#include "cli/guard_starter.hpp"
#include "cli/outputs.hpp"
#include "cli/shared_flags.hpp"
#include "cli/starter.hpp"
#include "raster/stage/art_survey.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/load/game_files.hpp"
#include "sim/load/import.hpp"
#include "sim/load/scene_writer.hpp"
#include "sim/load/tour.hpp"

namespace hazumi::cli {
namespace {

namespace fs = std::filesystem;

struct InitArguments : RunOptions {
  std::optional<std::string> folder;
  std::optional<std::string> game;
  ImportRequest own;
};

void check_is_new(const fs::path& path) {
  if (!exists(path.string())) return;
  throw Error(in_quotes(path.string()) + " already exists",
              "init overwrites nothing: choose another folder");
}

/// All of the files, or none.
void write_new_files(const fs::path& folder, const std::vector<StarterFile>& files) {
  for (const StarterFile& file : files) check_is_new(folder / file.name);
  Outputs outputs;
  for (const auto& [name, bytes] : files) outputs.open((folder / name).string()).write(bytes);
  outputs.commit();
}

Guard files_for_game(InitArguments options) {
  if (options.request.scene != "player" || options.own.sheet || options.own.map ||
      options.own.cell || options.own.level) {
    throw Error("--game does not go with --from, --sheet or --map",
                "add a sprite or a level to the scene that it writes");
  }
  const std::string& path = options.request.scene = *options.game;
  if (!exists(path)) throw system_error("read", path, ENOENT);
  if (entries_standing_for(path).empty()) {
    throw Error(in_quotes(path) + " is not a program, a sketch, a page, a project or a recording",
                "name a built program, an executable script, project.godot, main.lua, or a .js, "
                ".html, .love or .csv file");
  }
  if (name_start(path) == 0) options.request.scene = "./" + *options.game;
  FileCache cache;
  const Scene scene = options.load(cache);
  const GameSource& source = scene.settings.sources.game;
  if (source.kind != nullptr) {
    // The search takes a while, and should not be made in vain.
    for (const std::string_view name :
         {std::string_view("scene.toml"), std::string_view("case.toml"), timeline_name}) {
      check_is_new(fs::path(*options.folder) / name);
    }
    return guard_for(options, scene, *options.folder);
  }
  if (scene.is_timeline_typed || !options.request.sets.empty()) {
    throw Error("-i, --keys and --set are for a web, Godot or LÖVE game",
                "add them to the scene that init writes");
  }
  return {with_game(scene, console_services(options.quiet), [&](const Game& game) {
    return game_starter_files(game, scene, keys_naming(source, *options.folder));
  })};
}

std::vector<StarterFile> files_for_scene(InitArguments options) {
  const std::string& folder = *options.folder;
  const std::string from = options.request.scene;
  FileCache cache;
  Record chosen;
  if (options.own.sheet || options.own.map) {
    if (from != "player") {
      throw Error("--sheet and --map start from the player scene, so they do not go with --from");
    }
    Warnings warnings;
    chosen = import_keys(options.own, {inked_box, frame_width_of}, cache, warnings);
    print_warnings(warnings);
  }
  if (options.own.cell && !options.own.sheet) throw Error("--cell needs --sheet");
  if (options.own.level && !options.own.map) throw Error("--level needs --map");
  if (auto example = example_files(from); !example.empty() && !is_file(from)) return example;

  for (const auto& [key, value] : chosen) {
    if (value != Cell()) options.request.sets.push_back(assignment_of(key, value));
  }
  const bool quiet =
      std::exchange(options.quiet, options.quiet || !chosen.empty());  // all is said below
  Scene scene = options.load(cache);
  for (auto& [key, value] : chosen) {
    const bool was_typed =
        plain_text(value) == options.own.sheet || plain_text(value) == options.own.map;
    if (!quiet && !was_typed) print_guess("chose", key, value);
    if (find_key(scene.settings, key).is(Trait::path)) value = path_from(folder, plain_text(value));
  }
  std::erase_if(chosen, [](const auto& each) { return each.second == Cell(); });
  if (!chosen.empty()) scene.settings.sources.actors.front().keys = {tour_of(scene)};
  const std::string parent = extends_name(from, folder);
  if (!scene.settings.sources.game.is_given()) return starter_files(scene, parent, chosen);
  return with_game(scene, console_services(quiet), [&](const Game& game) {
    return game_starter_files(game, scene, "extends = " + json_string(parent) + "\n\n[game]\n");
  });
}

Outcome init(InitArguments options) {
  if (options.game && !options.folder) options.folder = ".";
  const SceneRequest& request = options.request;
  if (!options.game && !request.more.empty()) throw Error("--browser needs --game");
  if (!options.game && (request.input || request.keys || !request.sets.empty())) {
    throw Error("-i, --keys and --set need --game");
  }
  if (options.folder.value_or("").empty()) {
    throw Error("init needs DIR, the name of a folder", "see 'hazumi init --help'");
  }
  const auto [files, summary, lacks_player] =
      options.game ? files_for_game(options) : Guard{files_for_scene(options)};
  write_new_files(*options.folder, files);
  if (!summary.empty() && (!options.quiet || lacks_player)) {
    const std::string folder = shell_path(*options.folder);
    print_note(
        summary + "wrote " + shell_path(joined(*options.folder, "scene.toml")) +
        ", its timeline and its case. Record the goldens, and commit them:\n  hazumi check " +
        folder + " --allow-run --update");
  } else if (!options.quiet) {
    const std::string path = shell_path(joined(*options.folder, "scene.toml"));
    const bool runs = files.front().bytes.find("--allow-run") != std::string::npos;
    print_note("wrote " + path + "; draw it with:\n  hazumi render " + path +
               (runs ? " --allow-run" : "") + " -o frames/");
  }
  return Outcome::done;
}

}  // namespace

Command init_command() {
  const auto options = std::make_shared<InitArguments>();
  options->request.scene = "player";
  Command command{"init", "Start a folder with a commented scene, a timeline and a golden case"};
  command.flags = {
      text_flag("DIR", "DIR", "The folder; it is made if need be. With --game, by default this one",
                options->folder),
      text_flag("--game", "PATH",
                "Your own game: a sketch, a page, a Godot or LÖVE project, a program that speaks "
                "the protocol, or a recording",
                options->game),
      text_flag(
          "--from", "SCENE",
          "The scene to extend, by default player; or sketch or page, for an example in JavaScript",
          options->request.scene),
      text_flag("--sheet", "PATH",
                "Your character: a JSON atlas, an Aseprite file, a GIF, a PNG grid or strip, or a "
                "folder of strips or frames",
                options->own.sheet),
      text_flag("--cell", "W,H", "The size of a frame in that grid or those strips",
                options->own.cell),
      text_flag("--map", "FILE", "Your level: a Tiled map or an LDtk project", options->own.map),
      text_flag("--level", "NAME", "One level of that project; by default, its whole world",
                options->own.level),
      text_flag(
          "--input", "FILE",
          "With --game: a timeline that leads through the menus, to where the player responds",
          options->request.input)
          .with_letter('i'),
      text_flag("--keys", "SCRIPT", "The same, written in place", options->request.keys),
      set_flag(options->request),
      browser_flag(options->request),
      allow_run_flag(options->request.allow_run),
      switch_flag("--quiet", "Print nothing but warnings", options->quiet).with_letter('q'),
  };
  command.examples = {{"A platformer to tune", "hazumi init my-game"},
                      {"Start from the ball", "hazumi init my-ball --from ball"},
                      {"Your own character in your own level",
                       "hazumi init my-level --sheet hero.json --map level.tmx"},
                      {"A small web game to play with", "hazumi init my-page --from page"},
                      {"A log from your own game", "hazumi init my-log --game old.csv"}};
  command.run = [options] { return init(*options); };
  return command;
}

}  // namespace hazumi::cli
