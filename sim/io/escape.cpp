#include "sim/io/escape.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {
namespace {

bool is_one_of(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

/// Whether it is only dashes, -inf, or a number and then words, as in "-5 to 5".
bool is_no_formula(std::string_view text) {
  if (text.find_first_not_of('-') == std::string_view::npos || non_finite_name(text)) return true;
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || is_one_of(c, " .-"); };
  const bool only_words = std::ranges::all_of(text, is_plain);
  return only_words && parse_number(take_until(text, ' ')) && !text.empty() && is_letter(text[0]);
}

/// Whether a spreadsheet would run it, or it looks like such a text that has been guarded already.
bool needs_formula_guard(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of('\'')));
  return !text.empty() && is_one_of(text.front(), "=+-@\t\r") && !parse_number(text) &&
         !is_no_formula(text);
}

}  // namespace

std::string csv_cell(std::string_view text, bool starts_row) {
  std::string cell = needs_formula_guard(text) ? "'" : "";
  const bool could_be_misread =
      starts_row && (text.starts_with('#') || text.find_first_of(";\t") != std::string_view::npos);
  if (!could_be_misread && trim(text) == text &&
      text.find_first_of(",\"\n\r") == std::string_view::npos) {
    return cell.append(text);
  }
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return '"' + cell + '"';
}

std::string_view without_formula_guard(std::string_view cell) {
  return cell.starts_with('\'') && needs_formula_guard(cell) ? cell.substr(1) : cell;
}

std::string json_string(std::string_view text) {
  std::string result = "\"";
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c == '"' || c == '\\') {
      result += {'\\', static_cast<char>(c)};
    } else if (c == '\n') {
      result += "\\n";
    } else if (c < 0x20 || c == 0x7F || c == '<') {
      result += fmt::format("\\u{:04x}", static_cast<unsigned>(c));
    } else {
      append_character(result, c == invalid_character ? U'\uFFFD' : c);
    }
  }
  return result + '"';
}

std::string xml_text(std::string_view text) {
  std::string result;
  const std::string clean = printable(text);
  for (std::string_view rest = clean; !rest.empty();) {
    const char32_t c = take_character(rest);
    if (c < 0x80 && is_one_of(static_cast<char>(c), "<>&\"'")) {
      result += fmt::format("&#{};", static_cast<unsigned>(c));
    } else {
      append_character(result, c == 0xFFFE || c == 0xFFFF ? U'\uFFFD' : c);  // XML forbids these
    }
  }
  return result;
}

std::string markdown_text(std::string_view text) {
  std::string result;
  for (const char c : printable(text)) {
    if (c == '<') {
      result += "&lt;";
    } else if (c == '&') {
      result += "&amp;";
    } else {
      if (is_one_of(c, "\\`*_[]|~#$@")) result += '\\';
      result += c;
    }
  }
  return result;
}

std::string shell_word(std::string_view text) {
  const auto plain = [](char c) {
    return is_letter(c) || is_digit(c) || is_one_of(c, "_-./=,:+%");
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), plain)) return std::string(text);
  std::string result = "'";
  for (const char c : text) result += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return result + "'";
}

}  // namespace hazumi
