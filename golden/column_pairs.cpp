#include "golden/column_pairs.hpp"

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/load/recording.hpp"

namespace hazumi::golden {
namespace {

/// Whom a bare `x` would be, with a dot: the player, or else the only actor.
std::string main_prefix(const CsvReader& csv) {
  std::vector<std::string> prefixes;
  for (const std::string& title : csv.header()) {
    const std::string name = lower_case(title);
    if (name.ends_with(".x") && name != "camera.x") {
      prefixes.push_back(name.substr(0, name.size() - 1));
    }
  }
  return prefixes.size() == 1 ? prefixes.front() : "player.";
}

bool is_log_beside(const CsvReader& log, const CsvReader& trace) {
  if (std::ranges::none_of(log.header(), is_bare_quantity)) return false;
  const std::string prefix = main_prefix(trace);
  return std::ranges::any_of(log.header(), [&](const std::string& name) {
    return is_bare_quantity(name) && !trace.column(name) && trace.column(prefix + name) &&
           !log.column(prefix + name);
  });
}

/// The column of this name, or with a `prefix`, of its other spelling.
std::optional<size_t> column_for(const CsvReader& csv, const std::string& name,
                                 const std::string& prefix) {
  if (const auto own = csv.column(name); own || prefix.empty()) return own;
  if (is_bare_quantity(name)) return csv.column(prefix + name);
  const bool has_bare =
      lower_case(name).starts_with(prefix) && is_bare_quantity(name.substr(prefix.size()));
  return has_bare ? csv.column(name.substr(prefix.size())) : std::nullopt;
}

/// Columns without names, such as a table's index, go by their order among themselves.
void pair_unnamed(const CsvReader& expected, const CsvReader& actual,
                  std::vector<ColumnPairs::Pair>& pairs) {
  size_t other = 0;
  for (size_t i = 0; i < expected.header().size(); ++i) {
    if (!expected.header()[i].empty()) continue;
    while (other < actual.header().size() && !actual.header()[other].empty()) ++other;
    if (other < actual.header().size()) {
      pairs.push_back({fmt::format("column {}", i + 1), i, other++});
    }
  }
}

}  // namespace

ColumnPairs pair_columns(const CsvReader& expected, const CsvReader& actual, const Comparing& how) {
  const bool log_is_actual = !how.all_columns && actual.column("x") && actual.column("y") &&
                             is_log_beside(actual, expected);
  ColumnPairs result{.has_log =
                         log_is_actual || (!how.all_columns && is_log_beside(expected, actual))};
  const std::string prefix = result.has_log ? main_prefix(log_is_actual ? expected : actual) : "";

  std::vector<std::string> names =
      how.columns.empty() ? (log_is_actual ? actual : expected).header() : how.columns;
  if (expected.column("tick") && actual.column("tick") && !contains(names, "tick", lower_case)) {
    names.insert(names.begin(), "tick");  // or rows of different ticks could pass as equal
  }
  for (const std::string& name : actual.header()) {
    if (how.all_columns && !expected.column(name)) names.push_back(name);
  }

  for (const std::string& name : names) {
    if (name.empty()) continue;
    const auto left = column_for(expected, name, prefix);
    const auto right = column_for(actual, name, prefix);
    if (!left && !right) {
      throw Error("neither trace has a column " + in_quotes(name),
                  suggest(name, expected.header()));
    }
    if (left && right) {
      result.pairs.push_back({name, *left, *right});
    } else {
      if (result.lacking.empty()) {
        result.problem = fmt::format("missing column {} (not in the {})", in_quotes(name),
                                     left ? "actual" : "expected");
      }
      result.lacking.push_back(name);
    }
  }
  if (result.lacking.size() > 1) {
    result.problem += fmt::format(" and {} more", result.lacking.size() - 1);
  }
  if (how.columns.empty()) pair_unnamed(expected, actual, result.pairs);
  return result;
}

}  // namespace hazumi::golden
