#include "golden/trace_diff.hpp"

#include <fmt/format.h>

#include "sim/base/maths.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/io/csv_reader.hpp"
#include "sim/io/numbers.hpp"
#include "sim/load/columns.hpp"
#include "sim/run/series.hpp"

namespace hazumi::golden {
namespace {

/// One of the two files' side of a column.
struct Side {
  size_t column = 0;
  Series series;
};

struct Pair {
  std::string name;
  Side expected;
  Side actual;
  std::optional<double> diverged;  ///< at this tick
  bool has_numbers = false;
  std::vector<std::string> words;  ///< what a column of text has held, for the axis of its plot
};

class TraceComparer {
 public:
  TraceComparer(LineReader& expected, LineReader& actual, const Comparing& how)
      : expected_(expected, "tick"),
        actual_(actual, "tick"),
        how_(how),
        tick_column_(expected_.column("tick")) {}

  Finding compare() {
    pair_columns();
    int64_t expected_rows = 0;
    int64_t actual_rows = 0;
    for (bool left = expected_.next(), right = actual_.next(); left || right;) {
      expected_rows += left ? 1 : 0;
      actual_rows += right ? 1 : 0;
      compare_row(left, right, std::max(expected_rows, actual_rows));
      left = left && expected_.next();
      right = right && actual_.next();
    }
    if (expected_rows != actual_rows) {
      problems_.push_back(
          fmt::format("expected {}, got {}", counted(expected_rows, "row"), actual_rows));
    }
    return conclude();
  }

 private:
  std::vector<std::string> names_to_compare() const {
    std::vector<std::string> names = how_.columns.empty() ? expected_.header() : how_.columns;
    if (tick_column_ && actual_.column("tick") && !contains(names, "tick", lower_case)) {
      names.insert(names.begin(), "tick");  // or rows of different ticks could pass as equal
    }
    for (const std::string& name : actual_.header()) {
      if (how_.all_columns && !expected_.column(name)) names.push_back(name);
    }
    return names;
  }

  void pair_columns() {
    std::vector<std::string> lacking;
    for (const std::string& name : names_to_compare()) {
      if (name.empty()) continue;
      const auto left = expected_.column(name);
      const auto right = actual_.column(name);
      if (!left && !right) {
        throw Error("neither trace has a column " + in_quotes(name),
                    suggest(name, expected_.header()));
      }
      if (left && right) {
        pairs_.push_back({name, {*left}, {*right}});
      } else {
        lacking.push_back(
            fmt::format("{} (not in the {})", in_quotes(name), left ? "actual" : "expected"));
        finding_.columns.push_back(name);
      }
    }
    if (lacking.empty()) return;
    const std::string more =
        lacking.size() > 1 ? fmt::format(" and {} more", lacking.size() - 1) : "";
    problems_.push_back("missing column " + lacking.front() + more);
  }

  bool same_cell(const Pair& pair) const {
    if (expected_.cell(pair.expected.column) == actual_.cell(pair.actual.column)) return true;
    const auto left = expected_.number(pair.expected.column);
    const auto right = actual_.number(pair.actual.column);
    const double margin = pair.expected.column == tick_column_ ? 0 : how_.tolerances.abs;
    return left && right && are_within(*left, *right, margin);
  }

  void compare_row(bool left, bool right, int64_t row) {
    const auto tick_column = left ? tick_column_ : actual_.column("tick");
    const auto tick_cell =
        tick_column ? (left ? expected_ : actual_).number(*tick_column) : std::nullopt;
    const double tick = tick_cell.value_or(static_cast<double>(row));
    if (left != right && !finding_.divergence) finding_.divergence = Divergence{tick};
    for (Pair& pair : pairs_) {
      if (how_.evidence && left) record(pair, pair.expected, expected_, tick);
      if (how_.evidence && right) record(pair, pair.actual, actual_, tick);
      if (!left || !right || pair.diverged || same_cell(pair)) continue;
      pair.diverged = tick;
      diverged_.push_back(&pair);
      finding_.columns.push_back(pair.name);
      if (finding_.divergence) continue;
      finding_.divergence = {tick, pair.name, std::string(expected_.cell(pair.expected.column)),
                             std::string(actual_.cell(pair.actual.column))};
    }
  }

  static void record(Pair& pair, Side& side, const CsvReader& csv, double tick) {
    constexpr size_t most_words = 12;
    std::optional<double> value = csv.number(side.column);
    if (std::vector<std::string>& words = pair.words; !value) {
      const std::string word(csv.cell(side.column).empty() ? "(none)" : csv.cell(side.column));
      if (!contains(words, word) && words.size() < most_words) words.push_back(word);
      if (const auto found = std::ranges::find(words, word); found != words.end()) {
        value = found - words.begin();
      }
    } else {
      pair.has_numbers = true;
    }
    side.series.add(tick, value.value_or(std::nan("")));
  }

  Chart chart_of(const Pair& pair) const {
    return LineChart{
        {tick_column_ ? "tick" : "row"},
        {axis_title(pair.name, unit_of_column(pair.name)),
         pair.has_numbers ? std::vector<std::string>{} : pair.words},
        {{"expected", pair.expected.series.points()}, {"actual", pair.actual.series.points()}},
        {{"first difference", {*pair.diverged}}},
        points_down(pair.name)};
  }

  Finding conclude() {
    if (const auto& first = finding_.divergence; first && !first->column.empty()) {
      const auto shown = [](const std::string& cell) {
        return parse_number(cell) ? cell : in_quotes(cell);
      };
      const int64_t others = std::ssize(diverged_) - 1;
      problems_.insert(
          problems_.begin(),
          fmt::format("{} {}, {}: expected {}, got {}{}", tick_column_ ? "tick" : "row",
                      format_number(first->tick), printable(first->column), shown(first->expected),
                      shown(first->actual),
                      others > 0 ? fmt::format(" (and {})", counted(others, "more column")) : ""));
    }

    for (size_t i = 0; how_.evidence && i < std::min(diverged_.size(), most_charts); ++i) {
      finding_.charts.push_back(chart_of(*diverged_[i]));
    }
    finding_.detail = join(problems_, "; ");
    if (!problems_.empty()) finding_.status = Finding::Status::different;
    return std::move(finding_);
  }

  CsvReader expected_;
  CsvReader actual_;
  const Comparing& how_;
  std::optional<size_t> tick_column_;
  std::vector<Pair> pairs_;
  std::vector<const Pair*> diverged_;  ///< in the order in which they did
  std::vector<std::string> problems_;
  Finding finding_{.kind = Finding::Kind::trace};
};

}  // namespace

Finding compare_traces(LineReader& expected, LineReader& actual, const Comparing& how) {
  return TraceComparer(expected, actual, how).compare();
}

}  // namespace hazumi::golden
