#include "sim/load/map/slope_marks.hpp"

#include <algorithm>
#include <cmath>

#include "sim/base/strings.hpp"
#include "sim/load/map/marks.hpp"

namespace hazumi {

std::optional<MapObject> slope_marked_on(const Tile& tile) {
  const double width = tile.source.width();
  const double height = tile.source.height();
  std::optional<double> left;  // each from the top of the tile
  std::optional<double> right;
  for (const auto& [key, value] : tile.properties) {
    const std::string name = squeezed(key);
    const auto is = [&](std::string_view names) { return is_among(name, names); };
    if (const std::optional<double> number = parse_number(value)) {
      if (is("lefttop topleft floorleft leftfloor slopeleft lefty")) left = *number;
      if (is("righttop topright floorright rightfloor sloperight righty")) right = *number;
      if (is("leftheight heightleft")) left = height - *number;
      if (is("rightheight heightright")) right = height - *number;
    } else if (is("slope") || (is("name type") && is_called(value, "slope ramp"))) {
      const bool rises = value == "/" || is_called(value, "up rising");
      if (!rises && value != "\\" && !is_called(value, "down falling")) continue;
      left = rises ? height : 0;
      right = rises ? 0 : height;
    }
  }
  if (!left || !right || left == right) return std::nullopt;
  // Where rows of pixels are counted, as in 15 and 0, the low end is the far edge of its row.
  double& low = *left > *right ? *left : *right;
  if (std::fmod(low, 2) == 1 && std::fmod(std::min(*left, *right), 2) == 0) ++low;
  const auto within = [&](double y) { return std::clamp(y, 0.0, height); };
  return MapObject{
      .shape = MapObject::Shape::polygon,
      .points = {{0, within(*left)}, {width, within(*right)}, {width, height}, {0, height}}};
}

}  // namespace hazumi
