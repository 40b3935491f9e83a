#pragma once

#include <string>
#include <string_view>

#include "sim/base/geometry.hpp"

/// Single elements. `more` is further attributes, each with a space before it.
namespace hazumi::svg {

inline constexpr std::string_view bold = R"( font-weight="bold")";
inline constexpr std::string_view dashed = R"( stroke-dasharray="3 3")";

std::string text(double x, double y, std::string_view anchor, std::string_view words,
                 std::string_view more = "");
std::string line(double x1, double y1, double x2, double y2, std::string_view color,
                 std::string_view more = "");
std::string block(const Box& box, std::string_view fill, std::string_view more = "");

}  // namespace hazumi::svg
