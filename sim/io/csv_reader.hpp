#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "sim/io/line_reader.hpp"

namespace hazumi {

/// A cell's text, and where in its line it starts.
struct CsvCell {
  std::string_view text;
  size_t offset = 0;
  bool quoted = false;
};

/// Cuts a record into `cells`, and returns false if it ends inside quotes. The text of those that
/// have quotes is kept in `unquoted`, with any white space that was inside them.
bool split_csv_record(std::string_view record, char separator, std::vector<CsvCell>& cells,
                      std::string& unquoted);

/// Streams a CSV file as people save one: parted by commas, semicolons or tabs, with quotes, any
/// letter case in the header, a title above it, and blank or `#` lines anywhere.
///
/// Where no `tick` or `run` numbers the rows, an empty one may be data, and so may one that starts
/// with a colour such as #ff0000. Those are kept.
class CsvReader {
 public:
  /// Whether one of the next lines is a header with a field named `field`. Consumes nothing.
  static bool has_header(LineReader& lines, std::string_view field);

  /// Reads up to the header: the first line with a field named `field`, or failing that, the
  /// first of the leading lines with the most fields.
  CsvReader(LineReader& lines, std::string_view field);

  /// The names of the columns, as they are written. They are looked up in any letter case.
  const std::vector<std::string>& header() const { return header_; }
  std::optional<size_t> column(std::string_view name) const;
  const Place& header_place() const { return header_place_; }

  /// The lines above the header, unless they are surely no part of the table.
  const std::string& doubtful_title() const { return title_; }

  /// Whether the current row stops before the last column.
  bool is_short() const { return cells_.size() < header_.size(); }

  /// Whether the current row has nothing in it, not even quotes.
  bool is_blank() const;

  /// Moves to the next row; false at the end of the file.
  bool next();

  /// A cell of the current row, unquoted, or else trimmed; empty if the row stops short of it.
  std::string_view cell(size_t column) const {
    return column < cells_.size() ? cells_[column].text : std::string_view();
  }

  /// The cell as a number, with a decimal comma where commas do not part the cells. True and
  /// false are 1 and 0.
  std::optional<double> number(size_t column) const;

  /// The cell as a tick, which must come after the tick `last` of the row before.
  int next_tick(size_t column, int last) const;

  Place place(size_t column) const;

 private:
  bool is_data_after_all();

  LineReader& lines_;
  char separator_ = ',';
  std::vector<std::string> header_;
  std::unordered_map<std::string, size_t> columns_;  ///< by name, in lower case
  Place header_place_;
  std::string title_;
  std::optional<size_t> numbering_;  ///< the column that numbers the rows
  mutable bool has_decimal_commas_ = false;
  std::string joined_;  ///< the current row, if it spans lines
  std::string unquoted_;
  std::vector<CsvCell> cells_;  ///< they point into the current line or those two
};

}  // namespace hazumi
