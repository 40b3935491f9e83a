#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Numbers to and from text, the same in every locale.
namespace hazumi {

/// All of `text` as a finite decimal number, or nothing.
std::optional<double> parse_number(std::string_view text);

/// Its fast path: up to nine plain digits, or else -1. Loops over millions of cells try it first,
/// since passing an optional double about costs more than the parsing.
inline int parse_digits(std::string_view text) {
  if (text.empty() || text.size() > 9) return -1;
  int value = 0;
  for (const char c : text) {
    if (c < '0' || c > '9') return -1;
    value = 10 * value + (c - '0');
  }
  return value;
}

/// Whether `text` is only digits, perhaps after a sign.
bool is_whole_number(std::string_view text);

/// "nan", "inf" or "-inf", if `text` is one of the ways in which programs print that.
std::optional<std::string_view> non_finite_name(std::string_view text);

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
