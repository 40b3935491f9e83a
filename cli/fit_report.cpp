#include "cli/fit_report.hpp"

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/run/measure.hpp"

namespace hazumi::cli {

Nearness nearness_to_targets(const Fit& fit, const FitResult& result) {
  Nearness nearness;
  CellList targets;
  for_each_expectation(
      fit.targets, result.readings,
      [&](const Expectation& target, std::span<const Reading> readings) {
        const bool met = target.holds(readings);
        nearness.met = nearness.met && met;
        nearness.text +=
            fmt::format("{}: {} ({})\n", met ? "met" : "MISSED", printable(target.text),
                        target.describe(readings, format_roughly));
        Record values;
        for (size_t i = 0; i < readings.size(); ++i) {
          values.emplace_back(target.metrics[i].name, cell_from(readings[i]));
        }
        Record record{{"target", target.text},
                      {"value", values.size() == 1 ? values.front().second : Cell()},
                      {"met", met}};
        if (values.size() > 1) record.emplace_back("values", CellObject{json_object(values)});
        targets.json.push_back(json_object(record));
      });
  nearness.members = {{"targets", targets}};
  return nearness;
}

Nearness nearness_to_recording(const Match& match, const Match::Agreement& agreement) {
  const auto& [cost, excess, worst, tick, column] = agreement;
  const bool met = excess == 0;
  const std::vector<std::string> columns = match.columns();
  return {met,
          fmt::format("compared: {}\n{}: the replay is within {:.3g} of the recording{}\n",
                      join(columns, ", "), met ? "met" : "MISSED", worst,
                      worst > 0 ? fmt::format(" (furthest in {} at tick {})", column, tick) : ""),
          {{"max_error", worst},
           {"max_error_tick", worst > 0 ? Cell(1.0 * tick) : Cell()},
           {"max_error_column", worst > 0 ? Cell(std::string(column)) : Cell()},
           {"columns", CellList{strings_of(columns, json_string)}}}};
}

void add_lag(Nearness& nearness, const Scene& fitted) {
  const std::optional<size_t> actor = driven_actor(fitted.settings);
  if (!actor || fitted.settings.sources.game.is_given()) return;
  const int lag = fitted.params().actors[*actor].platformer().moves.control.lag;
  nearness.members.emplace_back("lag", 1.0 * lag);
  if (lag == 0) return;
  nearness.text.insert(
      0, fmt::format("lag: the recording answers its buttons {} late\n", counted(lag, "tick")));
}

}  // namespace hazumi::cli
