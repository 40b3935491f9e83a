#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress_bar.hpp"
#include "cli/reports.hpp"
#include "cli/shared_flags.hpp"
#include "golden/path_diff.hpp"
#include "sim/load/value_text.hpp"

namespace hazumi::cli {
namespace {

struct DiffArguments : WorkOptions {
  golden::PathComparison paths;
  std::optional<std::string> report;
  Format format = Format::text;
};

void check_flags(const golden::Comparing& how, golden::PathKind kind) {
  const golden::Tolerances& given = how.tolerances;
  const bool for_pictures =
      given.levels > 0 || given.threshold || given.max_pixels > 0 || !given.ignore.empty();
  if (kind == golden::PathKind::trace && for_pictures) {
    throw Error("--tolerance, --threshold, --max-pixels and --ignore are for pictures",
                "traces take --abs and --columns");
  }
  if (kind == golden::PathKind::picture && (given.abs > 0 || !how.columns.empty())) {
    throw Error("--abs and --columns are for traces", "pictures take --tolerance and --threshold");
  }
}

golden::Verdict compare(const DiffArguments& options) {
  golden::PathComparison paths = options.paths;
  check_flags(paths.how, golden::kind_of_pair(paths.expected, paths.actual));
  paths.how.jobs = options.jobs;
  paths.how.evidence = options.report.has_value();
  if (options.report) {
    const Report page = page_in(*options.report);
    if (exists(page.path) && !page.is_from_earlier_run()) protect_inputs(paths, page.path);
  }

  Warnings warnings;
  golden::Verdict verdict = compare_paths(paths, ProgressBar(options.quiet).callback(), warnings);
  print_warnings(warnings);
  return verdict;
}

Outcome diff(const DiffArguments& options) {
  std::vector<Report> reports;
  if (options.report) reports.push_back(page_in(*options.report));
  const std::vector<golden::Verdict> verdicts =
      reporting(reports, [&] { return std::vector{compare(options)}; });
  const golden::Verdict& verdict = verdicts.front();
  const bool folders = is_folder(options.paths.expected);
  if (options.format == Format::json) {
    print_data(diff_json(verdict, folders));
  } else if (!options.quiet || verdict.fails()) {
    print_data(diff_text(verdict, folders));
  }
  return verdict.fails() ? Outcome::different : Outcome::done;
}

std::vector<Flag> tolerance_flags(golden::Tolerances& tolerances) {
  Flag ignore{
      "--ignore", "X,Y,W,H", "Pass over this part of pictures; may be repeated",
      [&](const std::string& text) { tolerances.ignore.push_back(read_rect(text, "--ignore")); }};
  ignore.repeats = true;
  return {
      integer_flag("--tolerance", "Let each channel differ by this many levels", {0, 255},
                   tolerances.levels),
      number_flag("--threshold", "T",
                  "Count only differences that show, from 0 to 1, and pass over anti-aliased "
                  "edges; try 0.1",
                  {0, 1}, tolerances.threshold),
      integer_flag("--max-pixels", "Let this many pixels of a frame differ",
                   {0, limits::image_pixels.most}, tolerances.max_pixels),
      ignore,
      number_flag("--abs", "E", "Let numbers in traces differ by this much", {0, 1e15},
                  tolerances.abs),
  };
}

}  // namespace

Command diff_command() {
  const auto options = std::make_shared<DiffArguments>();
  golden::PathComparison& paths = options->paths;
  Command command{"diff", "Compare two images, animations, traces or folders"};
  command.flags = {
      text_flag("EXPECTED", "EXPECTED", "A PNG, GIF, APNG or CSV file, or a folder of them",
                paths.expected)
          .needed(),
      text_flag("ACTUAL", "ACTUAL", "Another of the same kind; - is stdin", paths.actual).needed(),
      text_flag(
          "--output", "PATH",
          "Draw the difference: a .png for pictures, an .svg for traces, a folder for folders",
          paths.drawing)
          .with_letter('o'),
      report_flag(options->report),
      format_flag({Format::text, Format::json}, options->format),
  };
  command.add(tolerance_flags(paths.how.tolerances));
  command.add(
      {list_flag("--columns", "A,B", "Compare only these columns; by default, all of EXPECTED's",
                 paths.how.columns)});
  command.add(work_flags(*options));
  command.examples = {
      {"Where two frames differ", "hazumi diff old.png new.png -o difference.png"},
      {"A log from your own engine, to half a pixel",
       "hazumi diff old.csv new.csv --columns player.x,player.y --abs 0.5"},
      {"Two folders, by eye", "hazumi diff old/ new/ --threshold 0.1 --report report/"},
  };
  command.run = [options] { return diff(*options); };
  return command;
}

}  // namespace hazumi::cli
