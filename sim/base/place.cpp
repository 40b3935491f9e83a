#include "sim/base/place.hpp"

#include <algorithm>
#include <string_view>

#include <fmt/format.h>

#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

constexpr int excerpt_width = 100;

std::string_view line_of(const Place& place) {
  std::string_view text = *place.source;
  for (int line = place.source_line; line < place.line; ++line) take_line(text);
  return take_line(text);
}

}  // namespace

Place flag_place(const std::string& flag, const std::string& value) {
  return {.file = flag, .source = std::make_shared<const std::string>(value)};
}

Place place_of_offset(const Place& start, size_t offset) {
  const std::string_view before = std::string_view(*start.source).substr(0, offset);
  return start.at(1 + static_cast<int>(std::ranges::count(before, '\n')),
                  1 + count_characters(before.substr(before.rfind('\n') + 1)));
}

std::string label(const Place& place) {
  if (place.line == 0) return place.file;
  if (place.column == 0) return fmt::format("{}:{}", place.file, place.line);
  return fmt::format("{}:{}:{}", place.file, place.line, place.column);
}

std::string excerpt(const Place& place) {
  if (!place.source) return {};
  std::string_view line = line_of(place);
  if (trim(line).empty()) return {};

  const int skipped = std::max(0, place.column - excerpt_width * 3 / 4);
  line.remove_prefix(offset_of_character(line, skipped));
  const std::string shown = printable(line.substr(0, offset_of_character(line, excerpt_width)));
  const std::string number = place.line > 0 ? std::to_string(place.line) : "";
  std::string result = fmt::format("{:>5} | {}\n", number, shown);
  if (place.column > 0) {
    result += fmt::format("{:>{}} | {:>{}}\n", "", std::max<size_t>(5, number.size()), "^",
                          place.column - skipped);
  }
  return result;
}

}  // namespace hazumi
