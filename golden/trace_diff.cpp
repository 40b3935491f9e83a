#include "golden/trace_diff.hpp"

#include <fmt/format.h>

#include "golden/column_pairs.hpp"
#include "raster/plot/value_axis.hpp"
#include "sim/base/maths.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/numbers.hpp"
#include "sim/load/probes.hpp"
#include "sim/run/series.hpp"

namespace hazumi::golden {
namespace {

/// One of the two tables, being read.
struct Side {
  explicit Side(LineReader& lines) : csv(lines, "tick"), ticks(csv.column("tick")) {}

  void next() {
    has_row = has_row && csv.next();
    if (!has_row) return;
    ++rows;
    if (csv.is_blank()) return;
    only_numbers = only_numbers && filled_rows + 1 == rows;
    filled_rows = rows;
    for (size_t i = 0; only_numbers && !ticks && i < csv.header().size(); ++i) {
      only_numbers = csv.number(i).has_value();
    }
  }

  /// Blank rows at the end may be rows of empty cells. After nothing but numbers, they are padding.
  int64_t length() const { return only_numbers && filled_rows > 0 ? filled_rows : rows; }

  std::optional<double> tick() const {
    return has_row && ticks ? csv.number(*ticks) : std::nullopt;
  }

  CsvReader csv;
  std::optional<size_t> ticks;
  bool has_row = true;
  int64_t rows = 0;
  int64_t filled_rows = 0;  ///< up to the last that is not blank
  bool only_numbers = true;
};

struct Track : ColumnPairs::Pair {
  std::optional<double> diverged;  ///< at this tick
  ValueAxis axis;
  Series expected_curve;
  Series actual_curve;
};

/// Whole numbers too long for a double, such as hashes, are compared by their digits.
bool are_other_integers(std::string_view a, std::string_view b) {
  const auto digits = [](std::string_view text) {
    return text.substr(std::min(text.size(), text.find_first_not_of("+-0")));
  };
  return is_whole_number(a) && is_whole_number(b) && digits(a) != digits(b);
}

/// One spelling for each of nan and inf, and for a text such as -A1, which a stored trace may have
/// without its apostrophe.
std::string_view plain_spelling(std::string_view text) {
  return non_finite_name(text).value_or(text.starts_with("'-") ? without_formula_guard(text)
                                                               : text);
}

class TraceComparer {
 public:
  TraceComparer(LineReader& expected, LineReader& actual, const Comparing& how)
      : expected_(expected), actual_(actual), how_(how) {}

  Finding compare() {
    const ColumnPairs columns = pair_columns(expected_.csv, actual_.csv, how_);
    tracks_.reserve(columns.pairs.size());
    for (const ColumnPairs::Pair& pair : columns.pairs) tracks_.push_back({pair});
    finding_.columns = columns.lacking;
    if (!columns.problem.empty()) problems_.push_back(columns.problem);
    compare_titles();

    expected_.next();
    actual_.next();
    if (columns.has_log && (expected_.tick() == 0) != (actual_.tick() == 0)) {
      Side& log = expected_.tick() == 0 ? expected_ : actual_;  // a trace has no starting state
      log.rows = log.filled_rows = 0;
      log.next();
    }
    std::optional<double> first_unpaired;
    for (; expected_.has_row || actual_.has_row; expected_.next(), actual_.next()) {
      const double tick = (expected_.has_row ? expected_ : actual_)
                              .tick()
                              .value_or(std::max(expected_.rows, actual_.rows));
      if (how_.evidence) plot_row(tick);
      if (expected_.has_row && actual_.has_row) compare_row(tick);
      if (expected_.has_row != actual_.has_row && !first_unpaired) first_unpaired = tick;
    }
    if (expected_.rows != actual_.rows && expected_.length() != actual_.length()) {
      problems_.push_back(
          fmt::format("expected {}, got {}", counted(expected_.length(), "row"), actual_.length()));
      if (!finding_.divergence) finding_.divergence = Divergence{*first_unpaired};
    }
    return conclude();
  }

 private:
  /// What was taken for a title may be the first rows of a table.
  void compare_titles() {
    const std::string& one = expected_.csv.doubtful_title();
    const std::string& other = actual_.csv.doubtful_title();
    if (one.empty() || other.empty() || one == other) return;
    problems_.emplace_back("the lines above the header differ");
  }

  void compare_row(double tick) {
    final_ = {.tick = tick};
    for (Track& track : tracks_) {
      const std::string_view left = expected_.csv.cell(track.expected);
      const std::string_view right = actual_.csv.cell(track.actual);
      if (left == right || is_allowed(track, left, right, tick) || track.diverged) continue;
      track.diverged = tick;
      diverged_.push_back(&track);
      finding_.columns.push_back(track.name);
      if (!finding_.divergence) {
        finding_.divergence = {tick, track.name, std::string(left), std::string(right)};
      }
    }
  }

  /// For cells whose texts differ. It also notes how far apart they are.
  bool is_allowed(const Track& track, std::string_view left, std::string_view right, double tick) {
    const auto a = expected_.csv.number(track.expected);
    const auto b = actual_.csv.number(track.actual);
    if (!a || !b) return plain_spelling(left) == plain_spelling(right);
    if (track.expected == expected_.ticks) return *a == *b;

    const double size = std::min(std::abs(*a - *b), std::numeric_limits<double>::max());
    const bool is_same_tick =
        !expected_.ticks || !actual_.ticks || expected_.tick() == actual_.tick();
    for (Gap* gap : {&largest_, &final_}) {
      if (is_same_tick && size > gap->size) *gap = {size, tick, track.name};
    }
    return are_within(*a, *b, how_.tolerances.abs) &&
           (how_.tolerances.abs >= 1 || !are_other_integers(left, right));
  }

  void plot_row(double tick) {
    for (Track& track : tracks_) {
      const auto plot = [&](const Side& side, size_t column, Series& curve) {
        if (!side.has_row) return;
        curve.add(tick, track.axis.place_of(side.csv.number(column).value_or(std::nan("")),
                                            side.csv.cell(column)));
      };
      plot(expected_, track.expected, track.expected_curve);
      plot(actual_, track.actual, track.actual_curve);
    }
  }

  const char* counter() const { return expected_.ticks ? "tick" : "row"; }

  Chart chart_of(const Track& track) const {
    return LineChart{
        {counter()},
        track.axis.axis(axis_title(track.name, unit_of_column(track.name))),
        {{"expected", track.expected_curve.points()}, {"actual", track.actual_curve.points()}},
        {{"first difference", {*track.diverged}}},
        points_down(track.name)};
  }

  std::string first_difference() const {
    const Divergence& first = *finding_.divergence;
    const auto shown = [](const std::string& cell) {
      return parse_number(cell) ? printable(cell) : in_quotes(cell);
    };
    const int64_t others = std::ssize(diverged_) - 1;
    return fmt::format("{} {}, {}: expected {}, got {}{}", counter(), format_number(first.tick),
                       printable(first.column), shown(first.expected), shown(first.actual),
                       others > 0 ? fmt::format(" (and {})", counted(others, "more column")) : "");
  }

  std::string gap_text(const Gap& gap) const {
    return fmt::format("{:.6g} {}at {} {}", gap.size,
                       gap.size > 0 ? "in " + printable(gap.column) + " " : "", counter(),
                       format_number(gap.tick));
  }

  Finding conclude() {
    if (!diverged_.empty()) problems_.insert(problems_.begin(), first_difference());
    if (!diverged_.empty() && largest_.size > 0) {
      finding_.largest = largest_;
      finding_.final = final_;
      problems_.push_back("largest difference " + gap_text(largest_));
      problems_.push_back("final difference " + gap_text(final_));
    }
    for (size_t i = 0; how_.evidence && i < std::min(diverged_.size(), most_charts); ++i) {
      finding_.charts.push_back(chart_of(*diverged_[i]));
    }
    finding_.detail = join(problems_, "; ");
    if (!problems_.empty()) finding_.status = Finding::Status::different;
    return std::move(finding_);
  }

  Side expected_;
  Side actual_;
  const Comparing& how_;
  std::vector<Track> tracks_;
  std::vector<const Track*> diverged_;  ///< in the order in which they did
  Gap largest_;
  Gap final_;  ///< the largest in the latest row that both have
  std::vector<std::string> problems_;
  Finding finding_{.kind = Finding::Kind::trace};
};

}  // namespace

Finding compare_traces(LineReader& expected, LineReader& actual, const Comparing& how) {
  return TraceComparer(expected, actual, how).compare();
}

}  // namespace hazumi::golden
