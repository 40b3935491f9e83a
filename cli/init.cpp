#include <filesystem>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "cli/signals.hpp"
#include "cli/starter.hpp"
#include "raster/stage/actors.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/output_file.hpp"
#include "sim/load/import.hpp"
#include "sim/load/scene_writer.hpp"

namespace hazumi::cli {
namespace {

namespace fs = std::filesystem;

struct InitArguments : RunOptions {
  std::string folder;
  ImportRequest own;
};

/// All of the files, or none.
void write_new_files(const fs::path& folder, const std::vector<StarterFile>& files) {
  for (const StarterFile& file : files) {
    if (exists((folder / file.name).string())) {
      throw Error(in_quotes((folder / file.name).string()) + " already exists",
                  "init overwrites nothing: choose another folder");
    }
  }
  const InterruptGuard guard;
  std::deque<OutputFile> outputs;
  std::vector<OutputFile*> written;
  for (const StarterFile& file : files) {
    written.push_back(&outputs.emplace_back((folder / file.name).string()));
    written.back()->write(file.bytes);
  }
  commit_together(written);
}

Outcome init(InitArguments options) {
  if (options.folder.empty()) throw Error("init needs the name of a folder");
  const std::string from = options.request.scene;
  FileCache cache;
  Record chosen;
  if (options.own.sheet || options.own.map) {
    if (from != "player") {
      throw Error("--sheet and --map start from the player scene, so they do not go with --from");
    }
    Warnings warnings;
    chosen = import_keys(options.own, inked_box, cache, warnings);
    print_warnings(warnings);
  }
  if (options.own.cell && !options.own.sheet) throw Error("--cell needs --sheet");

  for (const auto& [key, value] : chosen) options.request.sets.push_back(assignment_of(key, value));
  Scene scene = options.load(cache);
  for (auto& [key, value] : chosen) {
    if (find_key(scene.settings, key).is(Trait::path)) {
      value = path_from(options.folder, plain_text(value));
    } else if (!options.quiet) {
      print_note("hazumi: chose " + key + " = " + json_text(value));
    }
  }

  write_new_files(options.folder, starter_files(scene, extends_name(from, options.folder), chosen));
  if (!options.quiet) {
    const std::string path = shell_path((fs::path(options.folder) / "scene.toml").string());
    print_note("wrote " + path + "; draw it with:\n  hazumi render " + path + " -o frames/");
  }
  return Outcome::done;
}

}  // namespace

Command init_command() {
  const auto options = std::make_shared<InitArguments>();
  options->request.scene = "player";
  Command command{"init", "Start a folder with a commented scene, a timeline and a golden case"};
  command.flags = {
      text_flag("DIR", "DIR", "The folder; it is made if need be", options->folder).needed(),
      text_flag("--from", "SCENE", "The scene to extend; by default, player",
                options->request.scene),
      text_flag("--sheet", "FILE",
                "Your character: an Aseprite or TexturePacker JSON atlas, or a PNG grid",
                options->own.sheet),
      text_flag("--cell", "W,H", "The size of that grid's cells", options->own.cell),
      text_flag("--map", "FILE", "Your level: a Tiled map", options->own.map),
      switch_flag("--quiet", "Print nothing but warnings", options->quiet).with_letter('q'),
  };
  command.examples = {{"A platformer to tune", "hazumi init my-game"},
                      {"Start from the ball", "hazumi init my-ball --from ball"},
                      {"Your own character in your own level",
                       "hazumi init my-level --sheet hero.json --map level.tmx"}};
  command.run = [options] { return init(*options); };
  return command;
}

}  // namespace hazumi::cli
