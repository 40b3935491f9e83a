#include "sim/load/recording.hpp"

#include <algorithm>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/core/quantities.hpp"
#include "sim/io/escape.hpp"

namespace hazumi {

size_t tick_column_of(const CsvReader& csv) {
  const auto column = csv.column("tick");
  if (!column) throw Error(csv.header_place(), "the recording needs a 'tick' column");
  return *column;
}

Recording read_recording(CsvReader& csv, const std::vector<size_t>& columns) {
  const size_t tick_column = tick_column_of(csv);
  Recording recording{strings_of(columns, [&](size_t column) { return csv.header()[column]; })};
  auto& [names, ticks, rows, not_numbers, warnings] = recording;
  rows.reshape(columns.size(), 0, 0);
  not_numbers.resize(columns.size());
  bool has_values = false;
  int short_rows = 0;
  while (csv.next()) {
    ticks.push_back(csv.next_tick(tick_column, ticks.empty() ? -1 : ticks.back()));
    limits::recording_cells.check(std::ssize(ticks) * std::ssize(columns), csv.header_place().file);
    warnings.clear();
    if (csv.is_short() && ++short_rows == 1 && ticks.size() > 1) {
      warnings.push_back({csv.place(tick_column),
                          "the last row is short of cells, so its last value may be cut off too"});
    }
    const std::span<double> row = rows.add_row();
    for (size_t i = 0; i < columns.size(); ++i) {
      const std::string_view text = csv.cell(columns[i]);
      has_values |= !text.empty();
      if (const auto number = csv.number(columns[i]); number && fits_a_cell(*number)) {
        row[i] = *number;
        continue;
      }
      row[i] = rows.cell_of(without_formula_guard(text));
      if (text.empty() || not_numbers[i]) continue;
      not_numbers[i] =
          Error(csv.place(columns[i]), in_quotes(text) + " is not a number that a trace can have");
    }
  }
  if (!has_values) throw Error(Place{csv.header_place().file}, "the recording has no values");
  return recording;
}

Recording read_recording(LineReader& lines) {
  CsvReader csv(lines, "tick");
  const size_t tick_column = tick_column_of(csv);
  std::vector<size_t> columns;
  for (size_t i = 0; i < csv.header().size(); ++i) {
    if (i != tick_column && !csv.header()[i].empty()) columns.push_back(i);
  }
  Recording recording = read_recording(csv, columns);
  if (const int first = recording.ticks.front(); first > 600) {
    recording.warnings.push_back(
        {{lines.name()},
         "the recording begins at tick " + std::to_string(first) + ", and is empty until then",
         "render it with --from, or count its ticks from 0"});
  }
  for (std::string& name : recording.names) {
    const std::string full = "player." + lower_case(name);
    if (is_bare_quantity(name) && !csv.column(full)) name = full;
  }
  return recording;
}

bool is_bare_quantity(std::string_view name) {
  if (name.find('.') != std::string_view::npos) return false;
  return std::ranges::any_of(quantity_table(), [&](const Quantity& quantity) {
    // A bare `frame` is more likely a counter than a cell of a sprite.
    return quantity.holder != Quantity::Holder::world && same_in_any_case(quantity.name, name) &&
           quantity.name != "frame";
  });
}

}  // namespace hazumi
