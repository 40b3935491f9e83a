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
  const auto game = open_game(scene, console_host());
  const std::vector<Column> columns = pick_columns(*game, options.columns);
  const int ticks = options.length_of(scene);
  Watchlist watched;
  std::optional<TracePlot> plot;
  if (options.plot) plot.emplace(*game, options.columns, watched);

  ProgressBar bar(options.quiet || prints_to_terminal(options.output));
  std::optional<OutputFile> svg;
  if (plot) svg.emplace(*options.plot);
  OutputFile csv(options.output);
  TraceWriter writer(columns, !options.no_header, watched,
                     [&](std::string_view rows) { csv.write(rows); });
  Playthrough(*game, std::move(watched))
      .play(scene, ticks, Start::fresh, bar.callback(), [&](const Rows& rows) {
        writer.see(rows);
        if (plot) plot->see(rows);
      });
  writer.finish();
  if (plot) svg->write(svg_of(plot->charts()));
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
