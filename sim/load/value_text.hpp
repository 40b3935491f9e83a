#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/base/color.hpp"
#include "sim/base/geometry.hpp"
#include "sim/core/params.hpp"

/// Colours, rectangles and positions, to and from text.
namespace hazumi {

/// "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa", with or without the #; or "transparent", "black" or
/// "white".
std::optional<Color> parse_color(std::string_view text);
std::string format_color(Color color);

/// "X,Y,W,H", or an error about `name`.
Rect read_rect(std::string_view text, const std::string& name);

/// "24", "50%", "100% - 24" or "floor - 120".
std::optional<Position> parse_position(std::string_view text);
std::string format_position(const Position& position);

}  // namespace hazumi
