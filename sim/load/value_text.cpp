#include "sim/load/value_text.hpp"

#include <charconv>

#include <fmt/format.h>

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {

std::optional<Color> parse_color(std::string_view text) {
  std::string digits = lower_case(trim(text));
  if (digits == "transparent") return colors::transparent;
  if (digits == "black") return rgb(0);
  if (digits == "white") return colors::white;
  if (digits.starts_with('#')) digits.erase(0, 1);
  if (digits.size() == 3 || digits.size() == 4) {
    for (size_t at = 0; at < digits.size(); at += 2) digits.insert(at, 1, digits[at]);
  }
  if (digits.size() == 6) digits += "ff";
  uint32_t value = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, value, 16).ptr != end) {
    return std::nullopt;
  }
  return (value & 0xFF) == 0 ? colors::transparent : rgb(value >> 8, value & 0xFF);
}

std::string format_color(Color color) {
  if (color.a == 0) return "transparent";
  const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
  return color.a == 255 ? opaque : fmt::format("{}{:02x}", opaque, color.a);
}

Rect read_rect(std::string_view text, const std::string& name) {
  const auto parts = split(text, ',');
  if (parts.size() != 4) throw Error(name + " must be X,Y,W,H, not " + in_quotes(text));
  const auto read = [&](size_t i, const char* part, double least) {
    return read_integer(trim(parts[i]), part + (" of " + name), {least, limits::image_side.most});
  };
  const int x = read(0, "X", 0);
  const int y = read(1, "Y", 0);
  const int width = read(2, "W", 1);
  return Rect::sized(x, y, width, read(3, "H", 1));
}

std::optional<Position> parse_position(std::string_view text) {
  if (const auto pixels = parse_number(text)) return Position{.offset = *pixels};
  std::string rest = lower_case(text);
  std::erase(rest, ' ');
  Position position;
  if (rest.starts_with("floor")) {
    position.from_floor = true;
    rest.erase(0, 5);
  } else {
    const size_t sign = rest.find('%');
    const auto percent = parse_number(rest.substr(0, sign));
    if (sign == std::string::npos || !percent) return std::nullopt;
    position.percent = *percent;
    rest.erase(0, sign + 1);
  }
  if (rest.empty()) return position;
  const auto offset = parse_number(rest);
  if (!offset || (rest.front() != '+' && rest.front() != '-')) return std::nullopt;
  position.offset = *offset;
  return position;
}

std::string format_position(const Position& position) {
  if (!position.from_floor && position.percent == 0) return format_number(position.offset);
  std::string base = position.from_floor ? "floor" : format_number(position.percent) + "%";
  if (position.offset == 0) return base;
  return base + (position.offset < 0 ? " - " : " + ") + format_number(std::abs(position.offset));
}

}  // namespace hazumi
