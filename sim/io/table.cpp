#include "sim/io/table.hpp"

#include <algorithm>

#include "sim/base/overloaded.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {
namespace {

using Line = std::vector<std::string>;

/// One line of at most 48 characters, so that a long script does not push its table apart.
std::string shortened(std::string_view text) {
  constexpr int most = 48;
  const std::string line = single_spaced(text, " \t\n");
  if (count_characters(line) <= most) return printable(line);
  return printable(line.substr(0, offset_of_character(line, most - 3))) + "...";
}

std::string aligned(std::vector<Line> lines) {
  std::vector<int> widths;
  for (Line& line : lines) {
    widths.resize(line.size());
    for (size_t i = 0; i + 1 < line.size(); ++i) {
      line[i] = shortened(line[i]);
      widths[i] = std::max(widths[i], count_characters(line[i]));
    }
  }
  std::string text;
  for (const Line& line : lines) {
    for (size_t i = 0; i + 1 < line.size(); ++i) {
      text += line[i] + std::string(widths[i] - count_characters(line[i]) + 2, ' ');
    }
    text += printable(line.back());
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string json_objects(const Table& table) {
  Line objects;
  for (const auto& row : table.rows) {
    Record record;
    for (size_t i = 0; i < row.size(); ++i) record.emplace_back(table.header[i], row[i]);
    objects.push_back("\n  " + json_object(record));
  }
  return "[" + join(objects, ",") + "\n]\n";
}

}  // namespace

Cell cell_from(const std::string& text) {
  const auto number = parse_number(text);
  return number ? Cell(*number) : Cell(text);
}

std::string plain_text(const Cell& cell) {
  if (std::holds_alternative<std::monostate>(cell)) return {};
  const std::string* text = std::get_if<std::string>(&cell);
  return text != nullptr ? *text : json_text(cell);
}

std::string json_text(const Cell& cell) {
  return std::visit(Overloaded{
                        [](std::monostate) -> std::string { return "null"; },
                        [](double number) { return format_number(number); },
                        [](bool flag) -> std::string { return flag ? "true" : "false"; },
                        [](const std::string& text) { return json_string(text); },
                        [](const CellObject& object) { return object.json; },
                        [](const CellList& list) { return "[" + join(list.json, ", ") + "]"; },
                    },
                    cell);
}

std::string json_object(const Record& record) {
  Line members;
  for (const auto& [name, cell] : record) {
    members.push_back(json_string(name) + ": " + json_text(cell));
  }
  return "{" + join(members, ", ") + "}";
}

std::string format_table(const Table& table, Format format, bool with_header) {
  if (format == Format::json) return json_objects(table);
  std::vector<Line> lines;
  if (with_header) lines.push_back(table.header);
  for (const auto& row : table.rows) {
    std::ranges::transform(row, std::back_inserter(lines.emplace_back()), plain_text);
  }
  if (format == Format::text) return aligned(std::move(lines));

  const bool csv = format == Format::csv;
  if (!csv && with_header) lines.insert(lines.begin() + 1, Line(table.header.size(), "---"));
  std::string text;
  for (Line& line : lines) {
    for (std::string& cell : line) cell = csv ? csv_cell(cell) : markdown_text(cell);
    text += csv ? join(line, ",") + "\n" : "| " + join(line, " | ") + " |\n";
  }
  return text;
}

}  // namespace hazumi
