#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hazumi {

struct CellList {
  std::vector<std::string> json;  ///< each item, as JSON

  bool operator==(const CellList&) const = default;
};

struct CellObject {
  std::string json;

  bool operator==(const CellObject&) const = default;
};

/// A value in a table or a report. The first kind is "there is none".
using Cell = std::variant<std::monostate, double, bool, std::string, CellList, CellObject>;

inline Cell cell_from(const std::optional<double>& number) {
  return number ? Cell(*number) : Cell();
}

/// A number if the text is one.
Cell cell_from(const std::string& text);

/// As a person or a CSV file wants it: unquoted, and empty where there is none.
std::string plain_text(const Cell& cell);
std::string json_text(const Cell& cell);

/// Named values, in order.
using Record = std::vector<std::pair<std::string, Cell>>;

std::string json_object(const Record& record);

enum class Format : uint8_t { text, csv, json, markdown };

using TableRow = std::vector<Cell>;
using VisitRow = std::function<void(const TableRow&)>;
using WriteText = std::function<void(std::string_view)>;

struct Table {
  std::vector<std::string> header;
  std::vector<TableRow> rows;
};

/// A table that is too large to hold. Its rows are made anew each time that they are asked for.
struct TableSource {
  std::vector<std::string> header;
  std::function<void(const VisitRow&)> for_each_row;
};

/// Aligned columns, CSV, a JSON array of objects, or a Markdown table.
void write_table(const TableSource& table, Format format, bool with_header, const WriteText& write);
std::string format_table(const Table& table, Format format, bool with_header = true);

}  // namespace hazumi
