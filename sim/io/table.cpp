#include "sim/io/table.hpp"

#include <algorithm>
#include <utility>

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

/// Calls `visit` with the header, and then with each row, as text.
template <class Visit>
void for_each_line(const TableSource& table, bool with_header, const Visit& visit) {
  Line line = table.header;
  if (with_header) visit(line);
  table.for_each_row([&](const TableRow& row) {
    line.clear();
    std::ranges::transform(row, std::back_inserter(line), plain_text);
    visit(line);
  });
}

void write_aligned(const TableSource& table, bool with_header, const WriteText& write) {
  std::vector<int> widths;
  for_each_line(table, with_header, [&](const Line& line) {
    widths.resize(line.size());
    for (size_t i = 0; i + 1 < line.size(); ++i) {
      widths[i] = std::max(widths[i], count_characters(shortened(line[i])));
    }
  });
  for_each_line(table, with_header, [&](const Line& line) {
    std::string text;
    for (size_t i = 0; i + 1 < line.size(); ++i) {
      const std::string cell = shortened(line[i]);
      text.append(cell).append(widths[i] - count_characters(cell) + 2, ' ');
    }
    text += printable(line.back());
    write(text.erase(text.find_last_not_of(' ') + 1) += '\n');
  });
}

void write_objects(const TableSource& table, const WriteText& write) {
  const char* lead = "\n  ";
  write("[");
  table.for_each_row([&](const TableRow& row) {
    Record record;
    for (size_t i = 0; i < row.size(); ++i) record.emplace_back(table.header[i], row[i]);
    write(std::exchange(lead, ",\n  ") + json_object(record));
  });
  write("\n]\n");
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

void write_table(const TableSource& table, Format format, bool with_header,
                 const WriteText& write) {
  if (format == Format::json) return write_objects(table, write);
  if (format == Format::text) return write_aligned(table, with_header, write);
  const bool csv = format == Format::csv;
  const auto write_line = [&](Line line) {
    for (std::string& cell : line) cell = csv ? csv_cell(cell) : markdown_text(cell);
    write(csv ? join(line, ",") + "\n" : "| " + join(line, " | ") + " |\n");
  };
  if (with_header) write_line(table.header);
  if (with_header && !csv) write_line(Line(table.header.size(), "---"));
  for_each_line(table, false, write_line);
}

std::string format_table(const Table& table, Format format, bool with_header) {
  const auto for_each_row = [&](const VisitRow& visit) {
    std::ranges::for_each(table.rows, visit);
  };
  std::string text;
  write_table({table.header, for_each_row}, format, with_header,
              [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace hazumi
