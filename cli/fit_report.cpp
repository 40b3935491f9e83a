#include "cli/fit_report.hpp"

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"

namespace hazumi::cli {

Nearness nearness_to_targets(const Fit& fit, const FitResult& result) {
  Nearness nearness;
  CellList targets;
  for (size_t i = 0; i < fit.targets.size(); ++i) {
    const bool met = fit.targets[i].holds(result.readings[i]);
    nearness.met = nearness.met && met;
    nearness.text +=
        fmt::format("{}: {} (it is {})\n", met ? "met" : "MISSED", printable(fit.targets[i].text),
                    format_reading(result.readings[i]));
    targets.json.push_back(json_object(
        {{"target", fit.targets[i].text}, {"value", cell_from(result.readings[i])}, {"met", met}}));
  }
  nearness.members = {{"targets", targets}};
  return nearness;
}

Nearness nearness_to_recording(const Recording& recording, const Recording::Agreement& agreement,
                               double within) {
  const auto& [cost, worst, tick, column] = agreement;
  const bool met = worst <= within;
  const std::vector<std::string> columns = recording.columns();
  return {met,
          fmt::format("compared: {}\n{}: the replay is within {:.3g} of the recording{}\n",
                      join(columns, ", "), met ? "met" : "MISSED", worst,
                      worst > 0 ? fmt::format(" (furthest in {} at tick {})", column, tick) : ""),
          {{"max_error", worst},
           {"max_error_tick", worst > 0 ? Cell(1.0 * tick) : Cell()},
           {"max_error_column", worst > 0 ? Cell(std::string(column)) : Cell()},
           {"columns", CellList{strings_of(columns, json_string)}}}};
}

}  // namespace hazumi::cli
