#include "sim/load/timeline_table.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/io/csv_reader.hpp"
#include "sim/io/numbers.hpp"
#include "sim/load/timeline_script.hpp"

namespace hazumi {
namespace {

struct ButtonColumn {
  size_t column;
  Button button;
};

/// A script's letters are not read in a table, where X would be a position.
bool is_nearly_a_button(const std::string& name, const std::vector<std::string>& names) {
  if (name.size() == 1) return name != "x" && contains(lower_case(button_letters), name.front());
  return name.size() > 2 && name != "height" && nearest_name(name, names);
}

std::vector<ButtonColumn> find_buttons(const CsvReader& csv, const std::string& actor,
                                       Warnings& warnings) {
  const std::vector<std::string> names = strings_of(button_names);
  std::map<std::string, std::vector<ButtonColumn>> by_owner;
  for (size_t i = 0; i < csv.header().size(); ++i) {
    const std::string title = lower_case(csv.header()[i]);
    const size_t dot = title.rfind('.');
    const std::string name = title.substr(dot + 1);
    const std::string owner = dot == std::string::npos ? lower_case(actor) : title.substr(0, dot);
    if (contains(names, name)) {
      by_owner[owner].push_back({i, read_button(name)});
    } else if (is_nearly_a_button(name, names)) {
      warnings.push_back({csv.header_place(),
                          "the column " + in_quotes(title) + " is no button, and is passed over",
                          suggest(name, names)});
    }
  }
  if (by_owner.size() == 1) return by_owner.begin()->second;
  for (const auto& [owner, columns] : by_owner) {
    // An actor of a trace has all six buttons, so only a stray column is taken for a slip.
    if (owner == lower_case(actor) || columns.size() == names.size() ||
        !nearest_name(owner, {actor})) {
      continue;
    }
    warnings.push_back({csv.header_place(),
                        "the buttons of " + in_quotes(owner) + " are passed over",
                        suggest(owner, {actor})});
  }
  if (const auto own = by_owner.find(lower_case(actor)); own != by_owner.end()) return own->second;
  if (by_owner.empty()) {
    throw Error(csv.header_place(), "the table has no column for a button",
                "name its columns " + join(names, ", "));
  }
  throw Error(csv.header_place(),
              "the table has the buttons of several actors, and none is " + in_quotes(actor));
}

Buttons read_buttons(const CsvReader& csv, const std::vector<ButtonColumn>& columns) {
  Buttons held;
  for (const auto& [column, button] : columns) {
    double value = csv.cell(column).empty() ? 0 : parse_digits(csv.cell(column));
    if (value < 0) value = csv.number(column).value_or(-1);
    if (value != 0 && value != 1) {
      throw Error(csv.place(column),
                  fmt::format("{} must be 0, 1, true, false or empty, not {}", csv.header()[column],
                              in_quotes(csv.cell(column))));
    }
    if (value == 1) held.add(button);
  }
  return held;
}

/// Reads a CSV file with a `tick` column and buttons. Where it has the buttons of several actors,
/// as a trace may, those of `actor` are taken.
Timeline read_timeline_table(LineReader& lines, const std::string& actor, Warnings& warnings) {
  CsvReader csv(lines, "tick");
  const size_t tick_column = csv.column("tick").value();
  const std::vector<ButtonColumn> buttons = find_buttons(csv, actor, warnings);
  Timeline timeline;
  Buttons held;
  int last = -1;
  while (csv.next()) {
    const int tick = csv.next_tick(tick_column, last);
    timeline.hold(held, std::max<int64_t>(0, tick - 1 - timeline.length()));
    held = read_buttons(csv, buttons);
    timeline.hold(held, tick - timeline.length());
    limits::button_changes.check(timeline.spans(), [&] { return csv.place(tick_column); });
    last = tick;
  }
  return timeline;
}

}  // namespace

Timeline read_timeline(LineReader& lines, const std::string& actor, Warnings& warnings) {
  if (CsvReader::has_header(lines, "tick")) return read_timeline_table(lines, actor, warnings);
  return read_timeline_script(lines);
}

}  // namespace hazumi
