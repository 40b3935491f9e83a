#include "sim/io/csv_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {
namespace {

constexpr size_t lines_searched_for_header = 100;
constexpr std::string_view separators = ",;\t";

/// Trims also no-break spaces.
[[gnu::always_inline]] inline std::string_view trim_cell(std::string_view text) {
  const auto is_plain = [](char c) { return static_cast<signed char>(c) > ' '; };
  if (text.empty() || (is_plain(text.front()) && is_plain(text.back()))) return text;
  constexpr size_t width = no_break_space.size();
  text = trim(text);
  while (text.starts_with(no_break_space)) text = trim(text.substr(width));
  while (text.ends_with(no_break_space)) text = trim(text.substr(0, text.size() - width));
  return text;
}

/// A row that starts with a spreadsheet's error, such as #N/A or #DIV/0!, is no comment.
bool is_comment(std::string_view line) {
  if (line.empty() || is_digit(line.front()) || !trim(line).starts_with('#')) return false;
  const std::string_view word = take_word(line, " ,;\t");
  return !is_among(word, "#DIV/0! #N/A #NAME? #NULL! #NUM! #REF! #SPILL! #VALUE! #ERROR!");
}

/// A header may end in a comment, whose # stands apart, unlike that of "item #1".
std::string_view without_comment(std::string_view line) {
  return is_comment(line) ? "" : line.substr(0, line.find(" # "));
}

/// How many of the cells could be names of columns, which do not start as numbers do.
size_t count_names(const std::vector<CsvCell>& cells) {
  return std::count_if(cells.begin(), cells.end(), [](const CsvCell& cell) {
    return cell.text.find_first_not_of("0123456789+-.") == 0;
  });
}

bool is_number(const CsvCell& cell) { return parse_number(cell.text).has_value(); }

struct Header {
  size_t line = 0;  ///< how many lines come before it
  char separator = ',';
  size_t fields = 0;
  bool has_field = false;
  bool is_doubtful = false;  ///< an earlier line might be the header instead
};

/// Whether the next row has a number in this column, as it would under a `tick`; if there is a row.
std::optional<bool> heads_numbers(LineReader& lines, size_t line, char separator, size_t column) {
  std::string unquoted;
  std::vector<CsvCell> cells;
  for (size_t i = line + 1; i < line + lines_searched_for_header && lines.peek(i) != nullptr; ++i) {
    if (is_comment(*lines.peek(i)) ||
        !split_csv_record(*lines.peek(i), separator, cells, unquoted)) {
      continue;
    }
    if (std::ranges::all_of(cells, &std::string_view::empty, &CsvCell::text)) continue;
    return column < cells.size() &&
           cells[column].text.find_first_of("0123456789") != std::string_view::npos;
  }
  return std::nullopt;
}

Header find_header(LineReader& lines, std::string_view field) {
  Header best;
  std::string unquoted;
  std::vector<CsvCell> cells;
  for (size_t i = 0; i < lines_searched_for_header && lines.peek(i) != nullptr; ++i) {
    const std::string_view line = without_comment(*lines.peek(i));
    // After any #, the word may be only in a comment of a timeline script.
    const auto is_field = [&](const CsvCell& cell) {
      return same_in_any_case(trim(cell.text), field) && cell.offset < line.find('#');
    };
    for (const char separator : separators) {
      if (!split_csv_record(line, separator, cells, unquoted)) continue;

      // Once there is a likely header, a line with a number is data, whatever words it also has.
      if (best.fields > 1 && best.line < i && std::ranges::any_of(cells, is_number)) continue;

      const size_t column = std::ranges::find_if(cells, is_field) - cells.begin();
      const bool is_first = best.fields == 0 || best.line == i;
      const Header here{
          i, separator, count_names(cells),
          column < cells.size() && (is_first || heads_numbers(lines, i, separator, column)
                                                    .value_or(count_names(cells) > best.fields))};
      if (std::pair(here.has_field, here.fields) > std::pair(best.has_field, best.fields)) {
        const bool is_doubtful =
            !is_first && (best.is_doubtful || !here.has_field || best.fields >= here.fields);
        best = here;
        best.is_doubtful = is_doubtful;
      }
    }
    if (best.has_field) break;
  }
  return best;
}

}  // namespace

bool split_csv_record(std::string_view record, char separator, std::vector<CsvCell>& cells,
                      std::string& unquoted) {
  cells.clear();
  unquoted.clear();
  for (size_t at = 0; at <= record.size(); ++at) {
    while (at < record.size() && record[at] == ' ') ++at;
    CsvCell& cell = cells.emplace_back();
    cell.offset = at;
    const size_t start = unquoted.size();
    while (at < record.size() && record[at] == '"') {  // a doubled quote opens a second round
      const size_t close = record.find('"', at + 1);
      if (close == std::string_view::npos) return false;
      unquoted.reserve(record.size());  // so that it never moves from under the earlier cells
      if (at > cell.offset) unquoted += '"';
      unquoted += record.substr(at + 1, close - at - 1);
      at = close + 1;
    }
    const size_t rest = at;
    while (at < record.size() && record[at] != separator) ++at;
    cell.text = trim_cell(record.substr(rest, at - rest));
    if (rest == cell.offset) continue;
    cell.quoted = true;
    if (!cell.text.empty()) {
      unquoted.append(record.data() + rest, cell.text.data() + cell.text.size());
    }
    cell.text = std::string_view(unquoted).substr(start);
  }
  return true;
}

bool CsvReader::has_header(LineReader& lines, std::string_view field) {
  return find_header(lines, field).has_field;
}

CsvReader::CsvReader(LineReader& lines, std::string_view field) : lines_(lines) {
  const Header found = find_header(lines, field);
  if (found.fields == 0) {
    throw Error(Place{lines.name()}, "the table has no header that names its columns");
  }
  for (size_t i = 0; lines.next() && i < found.line; ++i) {
    if (!trim(lines.line()).empty() && !trim(lines.line()).starts_with("# ")) {
      title_ += lines.line() + '\n';
    }
  }
  // One line of words above a header could be no row, for it would have no header of its own.
  const bool has_rows =
      std::ranges::count(title_, '\n') > 1 || (!title_.empty() && is_digit(title_.front()));
  if (!has_rows || (found.has_field && !found.is_doubtful)) title_.clear();
  separator_ = found.separator;
  header_place_ = lines.place();
  split_csv_record(without_comment(lines.line()), separator_, cells_, unquoted_);
  columns_.reserve(cells_.size());
  for (CsvCell& cell : cells_) {
    cell.text = trim_cell(cell.text);
    if (!columns_.emplace(lower_case(cell.text), header_.size()).second && !cell.text.empty()) {
      throw Error(lines.place(cell.offset), "the header has " + in_quotes(cell.text) + " twice");
    }
    header_.emplace_back(cell.text);
  }
  numbering_ = column("tick") ? column("tick") : column("run");
}

std::optional<size_t> CsvReader::column(std::string_view name) const {
  const auto found = columns_.find(lower_case(name));
  return found == columns_.end() ? std::nullopt : std::optional(found->second);
}

bool CsvReader::is_blank() const {
  return std::ranges::all_of(cells_,
                             [](const CsvCell& cell) { return cell.text.empty() && !cell.quoted; });
}

/// A comment has a space after its #, or else not the cells of a row.
bool CsvReader::is_data_after_all() {
  const std::string_view line = trim(lines_.line());
  if (line.size() < 2 || is_space(line[1]) ||
      !split_csv_record(line, separator_, cells_, unquoted_)) {
    return false;
  }
  return cells_.size() == header_.size() && (!numbering_ || parse_digits(cell(*numbering_)) >= 0);
}

bool CsvReader::next() {
  while (lines_.next()) {
    if (is_comment(lines_.line()) && !is_data_after_all()) continue;
    if (!split_csv_record(lines_.line(), separator_, cells_, unquoted_)) {
      const Place opened = lines_.place(cells_.back().offset);
      joined_ = lines_.line();
      for (int joined = 0; !split_csv_record(joined_, separator_, cells_, unquoted_); ++joined) {
        if (joined == 1000 || !lines_.next()) throw Error(opened, "this quote is never closed");
        joined_ += '\n' + lines_.line();
      }
    }
    for (size_t i = header_.size(); i < cells_.size(); ++i) {
      if (cells_[i].text.empty()) continue;
      throw Error(place(i),
                  fmt::format("this row has more cells than the header's {}", header_.size()),
                  separator_ == ',' ? "decimal commas need semicolons or tabs between cells" : "");
    }
    const bool is_empty =
        std::ranges::all_of(cells_, [](const CsvCell& cell) { return trim(cell.text).empty(); });
    if (!is_empty || (!numbering_ && cells_.size() >= header_.size())) return true;
  }
  return false;
}

std::optional<double> CsvReader::number(size_t column) const {
  if (const auto value = parse_number(cell(column))) {
    const size_t point = has_decimal_commas_ ? cell(column).find('.') : std::string_view::npos;
    if (point == std::string_view::npos || cell(column).size() != point + 4 ||
        std::abs(*value) < 1) {
      return value;
    }
    throw Error(place(column),
                "this file has decimal commas, so " + in_quotes(cell(column)) +
                    " may have a mark for thousands",
                "save it without those");
  }
  std::string text = lower_case(trim(cell(column)));
  if (text == "true") return 1;
  if (text == "false") return 0;
  if (separator_ == ',') return std::nullopt;
  std::replace(text.begin(), text.end(), ',', '.');
  const std::optional<double> value = parse_number(text);
  has_decimal_commas_ |= value.has_value();
  return value;
}

int CsvReader::next_tick(size_t column, int last) const {
  if (const int tick = parse_digits(cell(column)); tick > last && tick <= limits::ticks.most) {
    return tick;
  }
  try {
    const Range ticks{0, limits::ticks.most};
    const std::optional<double> value = number(column);
    const int tick =
        value ? checked_integer(*value, "tick", ticks) : read_integer(cell(column), "tick", ticks);
    if (tick <= last) {
      throw Error(fmt::format("tick {} follows tick {}: ticks must rise", tick, last));
    }
    return tick;
  } catch (Error& error) {
    error.place = place(column);
    throw;
  }
}

Place CsvReader::place(size_t column) const {
  return lines_.place(column < cells_.size() ? cells_[column].offset : std::string::npos);
}

}  // namespace hazumi
