#include "sim/io/numbers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/compile.h>

#include "sim/base/error.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

[[noreturn]] void refuse(std::string_view name, std::string_view kind, Range range,
                         const std::string& given) {
  throw Error(fmt::format("{} must be a {} from {} to {}, not {}", name, kind,
                          format_number(range.low), format_number(range.high), given));
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  if (const int digits = parse_digits(text); digits >= 0) return digits;
  text = trim(text);
  constexpr std::string_view typeset_minus = "−";
  if (text.starts_with(typeset_minus)) {
    return parse_number("-" + std::string(text.substr(typeset_minus.size())));
  }
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (problem != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) {
    return std::nullopt;
  }
  return value;
}

bool is_whole_number(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

std::optional<std::string_view> non_finite_name(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (same_in_any_case(text, "nan") || same_in_any_case(text, "nan(ind)")) return "nan";
  if (same_in_any_case(text, "inf") || same_in_any_case(text, "infinity")) {
    return negative ? "-inf" : "inf";
  }
  return std::nullopt;
}

double checked_number(double value, std::string_view name, Range range) {
  if (value >= range.low && value <= range.high) return value;
  refuse(name, "number", range, format_number(value));
}

int checked_integer(double value, std::string_view name, Range range) {
  if (value >= range.low && value <= range.high && value == static_cast<int>(value)) {
    return static_cast<int>(value);
  }
  refuse(name, "whole number", range, format_number(value));
}

double read_number(std::string_view text, std::string_view name, Range range) {
  if (const auto value = parse_number(text)) return checked_number(*value, name, range);
  refuse(name, "number", range, in_quotes(text));
}

int read_integer(std::string_view text, std::string_view name, Range range) {
  if (const auto value = parse_number(text)) return checked_integer(*value, name, range);
  refuse(name, "whole number", range, in_quotes(text));
}

char* write_number(char* out, double value) {
  // Most cells of a trace are whole, and integers print several times faster.
  if (std::abs(value) < 1e9 && static_cast<int>(value) == value) {
    return std::to_chars(out, out + longest_number, static_cast<int>(value)).ptr;
  }
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"  // GCC 16 raises it falsely within fmt 12
  return fmt::format_to(out, FMT_COMPILE("{}"), value);
#pragma GCC diagnostic pop
}

void append_number(std::string& text, double value) {
  std::array<char, longest_number> digits{};
  text.append(digits.data(), write_number(digits.data(), value) - digits.data());
}

std::string format_number(double value) {
  std::string text;
  append_number(text, value);
  return text;
}

}  // namespace hazumi
