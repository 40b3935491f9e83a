#include "sim/run/trace.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress_bar.hpp"
#include "cli/shared_flags.hpp"
#include "raster/plot/trace_plot.hpp"
#include "sim/io/output_file.hpp"

namespace hazumi::cli {
namespace {

struct TraceArguments : RunOptions {
  std::string output = "-";
  std::vector<std::string> columns;
  std::optional<std::string> plot;
  Format format = Format::csv;
  bool no_header = false;
};

Outcome trace(const TraceArguments& options) {
  FileCache files;
  const Scene scene = options.load(files);
  check_outputs(files, options.output, options.plot);
  const TraceOptions what{pick_columns(scene.settings, options.columns), options.length_of(scene),
                          !options.no_header};

  ProgressBar bar(options.quiet || prints_to_terminal(options.output));
  std::optional<OutputFile> svg;
  if (options.plot) {
    const std::vector<Chart> charts =
        plot_trace(scene, options.columns, what.ticks, bar.callback());
    svg.emplace(*options.plot).write(svg_of(charts));
  }
  OutputFile csv(options.output);
  write_trace(
      scene, what, [&](std::string_view rows) { csv.write(rows); }, bar.callback());
  commit_together(svg ? std::vector{&csv, &*svg} : std::vector{&csv});
  return Outcome::done;
}

}  // namespace

Command trace_command() {
  const auto options = std::make_shared<TraceArguments>();
  Command command{"trace", "Write a CSV row for each tick"};
  command.flags = {
      scene_argument(options->request),
      output_flag(options->output),
      plot_flag("Also draw the columns over the ticks, with events marked", options->plot),
      list_flag("--columns", "A,B", "Which columns, in which order; by default, all",
                options->columns),
      format_flag({Format::csv}, options->format),
      no_header_flag(options->no_header),
  };
  command.add(run_flags(*options));
  command.examples = {
      {"The height of a jump, tick by tick",
       R"(hazumi trace player --keys "60 jump" --ticks 60 --columns tick,player.y)"},
      {"A bouncier ball, to a file", "hazumi trace ball --set ball.restitution=0.95 -o ball.csv"},
  };
  command.run = [options] { return trace(*options); };
  return command;
}

}  // namespace hazumi::cli
