#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "sim/load/describe.hpp"

namespace hazumi::cli {
namespace {

struct Options : RunOptions {
  Format format = Format::text;
  bool no_header = false;
};

Outcome list_params(const Options& options) {
  FileCache files;
  print_data(format_table(describe_keys(options.load(files)), options.format, !options.no_header));
  return Outcome::done;
}

}  // namespace

Command params_command() {
  const auto options = std::make_shared<Options>();
  Command command{"params", "List each key of a scene with its value, unit, range and meaning"};
  command.flags = {
      scene_argument(options->request),
      set_flag(options->request),
      format_flag({Format::text, Format::csv, Format::json, Format::markdown}, options->format),
      no_header_flag(options->no_header),
  };
  command.examples = {
      {"What can be tuned", "hazumi params player"},
      {"For a script", "hazumi params ball --set ball.gravity=0.4 --format json"},
  };
  command.run = [options] { return list_params(*options); };
  return command;
}

}  // namespace hazumi::cli
