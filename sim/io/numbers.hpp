#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

/// Numbers to and from text, the same in every locale.
namespace hazumi {

std::optional<double> parse_any_number(std::string_view text);

/// All of `text` as a finite decimal number, or nothing.
inline std::optional<double> parse_number(std::string_view text) {
  unsigned whole = 0;  // most are a few digits, which integers read several times faster
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), whole);
  if (problem == std::errc{} && end == text.data() + text.size()) return whole;
  return parse_any_number(text);
}

/// The values that a number may take, both ends included.
struct Range {
  double low = 0;
  double high = 0;
};

/// Returns `value`, or throws an error that says what `name` may be.
double checked_number(double value, std::string_view name, Range range);
int checked_integer(double value, std::string_view name, Range range);

/// The same from text, which must be a number.
double read_number(std::string_view text, std::string_view name, Range range);
int read_integer(std::string_view text, std::string_view name, Range range);

inline constexpr size_t longest_number = 24;

/// Writes the shortest text that reads back as `value`, never "-0", and returns its end.
char* write_number(char* out, double value);
void append_number(std::string& text, double value);
std::string format_number(double value);

}  // namespace hazumi
