#include "sim/guest/answers.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/guest/step_aside.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {
namespace {

[[noreturn]] void refuse_answer(std::string_view line, const std::string& why,
                                const std::string& hint = {}) {
  throw Error(fmt::format("answered {}, {}", in_quotes(line), why), hint);
}

bool is_plain_text(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c < 0x7F; }) ||
         text == printable(text);
}

/// Whether a name can be typed in a list of columns, and in a condition.
bool is_column_name(std::string_view name) {
  return !name.empty() && name.find_first_of(",\"'#<=>()") == std::string_view::npos &&
         !parse_number(name);
}

/// Whether a trace would print this very text for some number.
bool is_shortest_form(std::string_view text) {
  const std::optional<double> number = parse_number(text);
  return number && format_number(*number) == text;
}

std::optional<double> number_in(std::string_view text) {
  if (const auto number = parse_number(text)) return number;
  if (same_in_any_case(text, "true")) return 1;
  if (same_in_any_case(text, "false")) return 0;
  return std::nullopt;
}

}  // namespace

void AnswerReader::feed(std::string_view bytes) {
  bytes_.erase(0, taken_);
  searched_ -= std::min(searched_, taken_);
  taken_ = 0;
  bytes_ += bytes;
}

std::string_view AnswerReader::unfinished_line() const {
  return in_frame_ || calls_due_ ? "" : std::string_view(bytes_).substr(taken_);
}

std::optional<AnswerReader::Answer> AnswerReader::next_answer() {
  for (;;) {
    if (calls_due_) {
      const std::optional<std::string_view> calls = take_bytes(*calls_due_);
      if (!calls) return std::nullopt;
      calls_due_.reset();
      calls_word_ == "@source" ? listeners_.source(*calls)
                               : listeners_.draw(*calls, calls_word_ == "@ask");
    }
    const size_t end = bytes_.find('\n', std::max(taken_, searched_));
    searched_ = std::min(end, bytes_.size());
    if (searched_ - taken_ > limits::guest_line.most) {
      throw Error("went " + limits::guest_line.over());
    }
    if (end == std::string::npos) return std::nullopt;
    std::string_view line(&bytes_[taken_], end - taken_);
    taken_ = end + 1;
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.starts_with("\uFEFF")) line.remove_prefix(3);
    if (!line.starts_with('@')) {
      if (line.find("@row ") != std::string_view::npos) {
        refuse_answer(line, "where a print has run into a row", "end each print with a line end");
      }
      listeners_.print(line);
      continue;
    }
    Answer answer{.rest = line, .line = line};
    answer.word = take_until(answer.rest, ' ');
    if (answer.word == "@error") {
      throw Error("reported: " + printable(answer.rest.substr(0, limits::guest_text.most)));
    }
    if (answer.word == "@aside") {
      throw StepAside(printable(answer.rest.substr(0, limits::guest_text.most)));
    }
    if (answer.word == "@warning") {
      listeners_.warn(answer.rest.substr(0, limits::guest_text.most));
    } else if (answer.word == "@read") {
      listeners_.read(answer.rest);
    } else if (answer.word == "@restore") {
      listeners_.restore_files();
    } else if (answer.word == "@blank") {
      const std::string column(take_until(answer.rest, ','));
      if (contains(greeting_.columns, column)) {
        blanks_[column] = printable(answer.rest.substr(0, limits::guest_text.most));
      }
    } else if (answer.word == "@calls" || answer.word == "@ask" || answer.word == "@source") {
      if (parse_digits(answer.rest) < 0) {
        refuse_answer(line, "which gives no size under 1,000,000,000 bytes");
      }
      calls_due_ = parse_digits(answer.rest);
      calls_word_ = answer.word;
    } else {
      return answer;
    }
  }
}

const std::vector<CsvCell>& AnswerReader::cells_of(const Answer& answer) {
  if (!split_csv_record(answer.rest, ',', cells_, unquoted_)) {
    refuse_answer(answer.line, "in which a quote is never closed");
  }
  return cells_;
}

std::vector<std::string> AnswerReader::names_in(const Answer& answer) {
  std::vector<std::string> names = strings_of(cells_of(answer), &CsvCell::text);
  if (std::ssize(names) > limits::guest_names.most) {
    throw Error("went " + limits::guest_names.over());
  }
  for (const std::string& name : names) {
    if (std::ssize(name) > limits::guest_text.most) {
      throw Error("went " + limits::guest_text.over());
    }
    if (!is_plain_text(name)) refuse_answer(answer.line, "which is not plain UTF-8 text");
  }
  return names;
}

void AnswerReader::read_ability(const Answer& answer) {
  const std::vector<std::string_view> words = words_of(answer.rest);
  if (words.empty()) refuse_answer(answer.line, "which names no ability");
  if (words[0] == "pointer") greeting_.has_pointer = true;
  if (words[0] == "strength") greeting_.takes_strengths = true;
  if (words[0] == "target") greeting_.finds_targets = true;
  if (words[0] == "canvas") greeting_.has_canvas = true;
  if (words[0] == "draw") greeting_.draws_on_request = true;
  if (words[0] == "skip") greeting_.skips_unseen = true;
  if (words[0] == "shapes") greeting_.has_shapes = true;
  if (words[0] == "background") greeting_.background = words.back();
  if (words[0] != "pixels" && words[0] != "canvas") {
    return;  // one of a later version, which we then never ask for
  }
  if (words.size() == 3) {
    greeting_.width = parse_digits(words[1]);
    greeting_.height = parse_digits(words[2]);
  }
  const auto [least, most] = std::minmax(greeting_.width, greeting_.height);
  if (least < (greeting_.has_canvas ? 0 : 1)) {
    refuse_answer(answer.line, "which gives no width and height");
  }
  if (most > limits::image_side.most) throw Error("went " + limits::image_side.over());
  if (least * most > limits::image_pixels.most) throw Error("went " + limits::image_pixels.over());
}

bool AnswerReader::read_greeting() {
  while (const auto answer = next_answer()) {
    if (answer->word == "@can") {
      read_ability(*answer);
    } else if (answer->word == "@buttons") {
      greeting_.buttons = names_in(*answer);
    } else if (answer->word == "@version") {
      const std::vector<std::string> parts = names_in(*answer);
      if (parts.size() != 2) refuse_answer(answer->line, "which is not NAME,VALUE");
      if (std::ssize(greeting_.versions) < limits::guest_names.most) {
        greeting_.versions.emplace_back(parts[0], parts[1]);
      }
    } else if (answer->word == "@param") {
      const std::vector<std::string> parts = names_in(*answer);
      if (parts.size() != 2 || !is_identifier(parts[0])) {
        refuse_answer(answer->line, "which is not NAME,DEFAULT", "a name is letters, digits and _");
      }
      greeting_.parameters.emplace_back(parts[0],
                                        cells_[1].quoted ? Cell(parts[1]) : cell_from(parts[1]));
      if (std::ssize(greeting_.parameters) > limits::guest_names.most) {
        throw Error("went " + limits::guest_names.over());
      }
    } else if (answer->word == "@columns") {
      if (!answer->rest.empty()) greeting_.columns = names_in(*answer);
      std::set<std::string> seen;
      for (const std::string& name : greeting_.columns) {
        if (!is_column_name(name)) {
          refuse_answer(answer->line, "but " + in_quotes(name) + " cannot name a column");
        }
        if (!seen.insert(lower_case(name)).second) {
          refuse_answer(answer->line, "which has " + in_quotes(name) + " twice");
        }
      }
      held_.resize(greeting_.columns.size());
      return true;
    } else {
      refuse_answer(answer->line, "where @columns was due");
    }
  }
  return false;
}

// Text in a column of numbers is most likely a row that something has run into or cut short.
double AnswerReader::cell_of(size_t column, Rows& row) {
  const auto& [text, offset, quoted] = cells_[column];
  if (text.empty()) return Rows::empty;
  const bool is_text = quoted && !is_shortest_form(text);
  const std::optional<double> number = is_text ? std::nullopt : number_in(text);
  if (number && held_[column] == Held::nothing) held_[column] = Held::numbers;
  if (number && fits_a_cell(*number)) return *number;

  if (std::ssize(text) > limits::guest_text.most) {
    throw Error(fmt::format("gave {} bytes for {}, which is {}", text.size(),
                            greeting_.columns[column], limits::guest_text.over()),
                "report it in several columns, or report a checksum of it");
  }
  const std::string what =
      fmt::format("gave {} for {}", in_quotes(text), greeting_.columns[column]);
  if (!is_plain_text(text)) throw Error(what + ", which is not plain UTF-8 text");
  if (const auto name = non_finite_name(text)) return row.cell_of(*name);
  if (!number && !quoted && held_[column] == Held::numbers) {
    throw Error(what + ", which has held numbers",
                "if text is meant there, put it in double quotes");
  }
  if (!number) held_[column] = Held::text;
  return row.cell_of(text);
}

bool AnswerReader::read_row(Rows& row) {
  const auto answer = next_answer();
  if (!answer) return false;
  if (answer->word != "@row") refuse_answer(answer->line, "where @row was due");
  const size_t width = greeting_.columns.size();
  if (const size_t count = cells_of(*answer).size();
      count != width && !(width == 0 && answer->rest.empty())) {
    refuse_answer(answer->line, fmt::format("which has {} for {}", counted(count, "value"),
                                            counted(width, "column")));
  }
  row.reshape(width, 0, 1);
  for (size_t i = 0; i < width; ++i) row[0][i] = cell_of(i, row);
  return true;
}

bool AnswerReader::read_frame(std::string_view& pixels) {
  if (!in_frame_) {
    const auto answer = next_answer();
    if (!answer) return false;
    if (answer->line != "@frame") refuse_answer(answer->line, "where @frame was due");
    in_frame_ = true;
  }
  const std::optional<std::string_view> bytes =
      take_bytes(greeting_.has_canvas ? 0 : size_t{4} * greeting_.width * greeting_.height);
  in_frame_ = !bytes;
  pixels = bytes.value_or("");
  return bytes.has_value();
}

bool AnswerReader::read_values(std::string_view& json) {
  const auto answer = next_answer();
  if (!answer) return false;
  if (answer->word != "@values") refuse_answer(answer->line, "where @values was due");
  json = answer->rest;
  return true;
}

std::optional<std::string_view> AnswerReader::take_bytes(size_t size) {
  if (bytes_.size() - taken_ <= size) return std::nullopt;
  if (bytes_[taken_ + size] != '\n') {
    throw Error(fmt::format("sent something other than {} bytes and then a line end", size),
                "on Windows, stdout must be in binary mode");
  }
  return std::string_view(bytes_).substr(std::exchange(taken_, taken_ + size + 1), size);
}

void AnswerReader::read_nothing() {
  if (const auto answer = next_answer()) {
    refuse_answer(answer->line, "which is more than it was asked for");
  }
}

}  // namespace hazumi
