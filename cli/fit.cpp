#include "sim/run/fit.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/fit_report.hpp"
#include "cli/progress_bar.hpp"
#include "cli/shared_flags.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/csv_reader.hpp"
#include "sim/io/output_file.hpp"
#include "sim/load/scene_writer.hpp"

namespace hazumi::cli {
namespace {

struct FitArguments : RunOptions {
  std::vector<std::string> free;
  std::vector<std::string> targets;
  std::optional<std::string> match;
  std::vector<std::string> columns;
  std::optional<double> within;
  std::optional<std::string> output;
  Format format = Format::text;
};

void check_flags(const FitArguments& options) {
  if (options.targets.empty() == !options.match) {
    throw Error("fit needs either --target or --match");
  }
  if (!options.match && (options.within || !options.columns.empty())) {
    throw Error("--within and --columns go with --match");
  }
  if (options.match && options.ticks) {
    throw Error("--match lasts as long as the recording, so it takes no --ticks");
  }
}

bool has_buttons(LineReader lines) {
  return std::ranges::any_of(CsvReader(lines, "tick").header(), [](const std::string& name) {
    return contains(button_names, lower_case(name.substr(name.rfind('.') + 1)));
  });
}

Outcome fit(FitArguments options) {
  check_flags(options);
  FileCache files;
  if (options.match) {
    files.hold(*options.match);
    if (has_buttons(files.lines(*options.match))) options.request.recording = options.match;
  }
  Scene scene = options.load(files);
  const auto game = open_game(scene, console_host());
  Fit job{.jobs = options.jobs};
  for (const std::string& text : options.free) {
    const FreeKey key = read_free_key(*game, scene, text);
    if (std::ranges::any_of(job.free,
                            [&](const FreeKey& other) { return other.key.name == key.key.name; })) {
      throw Error(key.key.name + " is freed twice");
    }
    job.free.push_back(key);
  }
  for (const std::string& text : options.targets) {
    job.targets.push_back(blaming(flag_place("--target", text),
                                  [&] { return read_expectation(*game, scene, text, 0.001); }));
  }
  Warnings warnings;
  std::optional<Match> match;
  if (options.match) {
    LineReader lines = files.lines(*options.match);
    job.match =
        &match.emplace(lines, *game, scene, options.columns, options.within.value_or(1), warnings);
    print_warnings(warnings);
  }
  job.ticks = match ? match->last_tick() : options.length_of(scene);
  std::optional<OutputFile> output;
  if (options.output) {
    files.protect_from(*options.output);
    output.emplace(*options.output);
  }

  const FitResult result =
      run_fit(*game, scene, job, ProgressBar(options.quiet).callback(), warnings);
  print_warnings(warnings);
  Nearness nearness =
      match ? nearness_to_recording(*match, result.agreement) : nearness_to_targets(job, result);
  Record values;
  std::string text;
  for (size_t i = 0; i < job.free.size(); ++i) {
    values.emplace_back(job.free[i].key.name, result.values[i]);
    text += fmt::format("{} = {}\n", job.free[i].key.name, format_number(result.values[i]));
  }
  if (output) {
    const std::string folder = stream_named(*options.output) ? "" : folder_of(*options.output);
    output->write(extension_text(options.request, scene, values, folder));
    output->commit();
  }
  nearness.members.insert(nearness.members.begin(),
                          {{"met", nearness.met}, {"values", CellObject{json_object(values)}}});
  const auto print_report = output && prints_to_stdout(*options.output) ? print_raw : print_data;
  print_report(options.format == Format::json ? json_object(nearness.members) + '\n'
                                              : text + nearness.text);
  return nearness.met ? Outcome::done : Outcome::different;
}

}  // namespace

Command fit_command() {
  const auto options = std::make_shared<FitArguments>();
  Command command{"fit", "Find parameters that meet targets or match a recording"};
  command.flags = {
      scene_argument(options->request),
      texts_flag("--free", "KEY=LOW:HIGH", "A key that may move; may be repeated", options->free)
          .needed(),
      texts_flag("--target", "METRIC=VALUE",
                 "What must hold, with = (to 0.1%, or +- E), >= or <=; may be repeated",
                 options->targets),
      text_flag("--match", "TRACE.csv",
                "Or a recording to reproduce; its buttons, if it has any, are the timeline",
                options->match),
      list_flag("--columns", "A,B", "Match only these columns", options->columns),
      number_flag("--within", "E", "How near a match must come; by default, 1", {0, 1e15},
                  options->within),
      text_flag("--output", "FILE", "Write a scene that extends this one with the result",
                options->output)
          .with_letter('o'),
      format_flag({Format::text, Format::json}, options->format),
  };
  command.add(run_flags(*options));
  command.examples = {
      {"A jump 64 px high that takes 36 ticks",
       "hazumi fit player --free player.gravity=0.1:2 --free player.jump_speed=2:20 --target "
       "player.jump_height=64 --target player.air_ticks=36 -o tuned.toml"},
      {"The tuning of your own game, from a log of it",
       "hazumi fit player --match old.csv --free player.gravity=0.1:1 --free player.max_speed=1:8"},
  };
  command.run = [options] { return fit(*options); };
  return command;
}

}  // namespace hazumi::cli
