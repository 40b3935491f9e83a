#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "sim/load/built_in.hpp"

namespace hazumi::cli {
namespace {

struct ScenesArguments {
  std::optional<std::string> name;
  Format format = Format::text;
  bool no_header = false;
};

Outcome list_scenes(const ScenesArguments& options) {
  if (options.name) {
    if (options.format != Format::text || options.no_header) {
      throw Error("a scene is printed as it is: --format and --no-header are for the list");
    }
    LineReader lines = FileCache().lines(find_scene("", *options.name));
    print_data(*read_text(lines).source);
    return Outcome::done;
  }
  Table table{{"name", "summary"}};
  for (const BuiltInScene& scene : built_in_scenes()) {
    table.rows.push_back({scene.name, scene.summary});
  }
  print_data(format_table(table, options.format, !options.no_header));
  return Outcome::done;
}

}  // namespace

Command scenes_command() {
  const auto options = std::make_shared<ScenesArguments>();
  Command command{"scenes", "List the built-in scenes, or print one"};
  command.flags = {
      text_flag("NAME", "NAME", "A scene to print, as TOML", options->name),
      format_flag({Format::text, Format::csv, Format::json}, options->format),
      no_header_flag(options->no_header),
  };
  command.examples = {{"What there is", "hazumi scenes"},
                      {"How one is written", "hazumi scenes player"}};
  command.run = [options] { return list_scenes(*options); };
  return command;
}

}  // namespace hazumi::cli
