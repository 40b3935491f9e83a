#include "sim/load/timeline_table.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/io/csv_reader.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {
namespace {

struct ButtonColumn {
  size_t column;
  Button button;
};

/// A script's letters are not read in a table, where X would be a position.
bool is_nearly_a_button(const std::string& name, const std::vector<std::string>& names) {
  if (name.size() == 1) return name != "x" && contains(lower_case(button_letters), name.front());
  return name.size() > 2 && name != "height" &&
         nearest_name(name, names).value_or("dash") != "dash";
}

/// A table with somebody's position is a log, whose other columns need not be buttons.
bool is_log(const CsvReader& csv) {
  return std::ranges::any_of(csv.header(), [](const std::string& title) {
    const std::string name = '.' + lower_case(title);
    return (name.ends_with(".x") || name.ends_with(".y")) && !name.starts_with(".pointer.");
  });
}

/// The columns `pointer.x` and `pointer.y`, for a game that may have a pointer.
class PointerColumns {
 public:
  PointerColumns(const CsvReader& csv, const ButtonNames& names)
      : csv_(csv), x_(csv.column("pointer.x")), y_(csv.column("pointer.y")) {
    if (!names.is_open()) x_ = y_ = std::nullopt;
    if (x_.has_value() == y_.has_value()) return;
    throw Error(csv.header_place(), "the pointer needs both a pointer.x and a pointer.y");
  }

  bool any() const { return x_.has_value(); }

  /// Where the current row moves it, if it does.
  std::optional<Vec2> read() {
    if (!x_ || (csv_.cell(*x_).empty() && csv_.cell(*y_).empty())) return std::nullopt;
    const Vec2 place{coordinate(*x_), coordinate(*y_)};
    return std::exchange(last_, place) == place ? std::nullopt : last_;
  }

 private:
  double coordinate(size_t column) const {
    if (const auto number = csv_.number(column)) return *number;
    throw Error(csv_.place(column),
                csv_.header()[column] + " must be a number, not " + in_quotes(csv_.cell(column)));
  }

  const CsvReader& csv_;
  std::optional<size_t> x_;
  std::optional<size_t> y_;
  std::optional<Vec2> last_;
};

std::vector<ButtonColumn> find_buttons(const CsvReader& csv, const std::string& actor,
                                       ButtonNames& buttons, bool are_optional,
                                       Warnings& warnings) {
  const std::vector<std::string> names = buttons.all();
  const bool takes_any = buttons.is_open() && !is_log(csv);
  std::map<std::string, std::vector<ButtonColumn>> by_owner;
  for (size_t i = 0; i < csv.header().size(); ++i) {
    const std::string title = lower_case(csv.header()[i]);
    const size_t dot = title.rfind('.');
    const std::string name = title.substr(dot + 1);
    const std::string owner = dot == std::string::npos ? lower_case(actor) : title.substr(0, dot);
    if (name.empty() || name == "tick" || (buttons.is_open() && owner == "pointer")) continue;
    if (buttons.find(name) || takes_any || (buttons.is_open() && name == "click")) {
      const std::string_view written = std::string_view(csv.header()[i]).substr(dot + 1);
      by_owner[owner].push_back(
          {i, blaming(csv.header_place(), [&] { return buttons.read_name(written); })});
    } else if (is_nearly_a_button(name, names)) {
      warnings.push_back({csv.header_place(),
                          "the column " + in_quotes(title) + " is no button, and is passed over",
                          suggest(name, names)});
    }
  }
  if (by_owner.size() == 1) return by_owner.begin()->second;
  for (const auto& [owner, columns] : by_owner) {
    // An actor of a trace has all six buttons, so only a stray column is taken for a slip.
    if (owner == lower_case(actor) || columns.size() >= button_names.size() ||
        !nearest_name(owner, {actor})) {
      continue;
    }
    warnings.push_back({csv.header_place(),
                        "the buttons of " + in_quotes(owner) + " are passed over",
                        suggest(owner, {actor})});
  }
  if (const auto own = by_owner.find(lower_case(actor)); own != by_owner.end()) return own->second;
  if (by_owner.empty() && are_optional) return {};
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

}  // namespace

Timeline read_timeline_table(LineReader& lines, const std::string& actor, ButtonNames names,
                             Warnings& warnings) {
  CsvReader csv(lines, "tick");
  const size_t tick_column = csv.column("tick").value();
  PointerColumns pointer(csv, names);
  const std::vector<ButtonColumn> buttons =
      find_buttons(csv, actor, names, pointer.any(), warnings);
  Timeline timeline;
  timeline.names = names.all();
  Buttons held;
  int last = -1;
  while (csv.next()) {
    const int tick = csv.next_tick(tick_column, last);
    timeline.hold(held, std::max<int64_t>(0, tick - 1 - timeline.length()));
    const Buttons before = std::exchange(held, read_buttons(csv, buttons));
    if (last == 0 && tick == 1 && before.without(held).any()) {
      warnings.push_back({{lines.name()},
                          "the row of tick 0 is the start and is not played, so its press is lost",
                          "if the game counts its ticks from 0, add 1 to each"});
    }
    if (tick > 0) timeline.hold(held, tick - timeline.length(), {pointer.read()});
    limits::button_changes.check(timeline.spans(), [&] { return csv.place(tick_column); });
    last = tick;
  }
  return timeline;
}

}  // namespace hazumi
