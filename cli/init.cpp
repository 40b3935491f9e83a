#include <filesystem>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "cli/signals.hpp"
#include "cli/starter.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/output_file.hpp"

namespace hazumi::cli {
namespace {

namespace fs = std::filesystem;

struct Options : RunOptions {
  std::string folder;
};

/// All of the files, or none.
void write_new_files(const fs::path& folder, const std::vector<StarterFile>& files) {
  for (const StarterFile& file : files) {
    std::error_code unknown;
    if (fs::exists(folder / file.name, unknown)) {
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

Outcome init(const Options& options) {
  if (options.folder.empty()) throw Error("init needs the name of a folder");
  FileCache cache;
  const Scene scene = options.load(cache);
  const std::string& from = options.request.scene;
  const bool built_in = is_built_in(find_scene("", from));
  write_new_files(options.folder,
                  starter_files(scene, built_in ? from : path_from(options.folder, from)));
  if (!options.quiet) {
    const std::string path = shell_word((fs::path(options.folder) / "scene.toml").string());
    print_note("wrote " + path + "; draw it with:\n  hazumi render " + path + " -o frames/");
  }
  return Outcome::done;
}

}  // namespace

Command init_command() {
  const auto options = std::make_shared<Options>();
  options->request.scene = "player";
  Command command{"init", "Start a folder with a commented scene and timeline"};
  command.flags = {
      text_flag("DIR", "DIR", "The folder; it is made if need be", options->folder).needed(),
      text_flag("--from", "SCENE", "The scene to extend; by default, player",
                options->request.scene),
      switch_flag("--quiet", "Print nothing but warnings", options->quiet).with_letter('q'),
  };
  command.examples = {{"A platformer to tune", "hazumi init my-game"},
                      {"Start from the ball", "hazumi init my-ball --from ball"}};
  command.run = [options] { return init(*options); };
  return command;
}

}  // namespace hazumi::cli
