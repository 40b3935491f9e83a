#pragma once

#include <string>
#include <variant>
#include <vector>

#include "sim/base/geometry.hpp"

/// Charts as SVG that needs no fonts, scripts or other files.
namespace hazumi {

struct Curve {
  std::string name;          ///< in the legend, if it has one
  std::vector<Vec2> points;  ///< a y that is NaN is a gap
};

/// Places along the x axis, under one name.
struct Marks {
  std::string name;
  std::vector<double> at;
};

struct PlotAxis {
  std::string title;
  std::vector<std::string> categories;  ///< if it has any, values are indices into them
};

struct LineChart {
  PlotAxis x;
  PlotAxis y;
  std::vector<Curve> curves;
  std::vector<Marks> marks;
  bool y_down = false;  ///< as on the screen, so that a jump looks like one
};

struct HeatMap {
  PlotAxis x;  ///< both have categories
  PlotAxis y;
  std::string title;
  std::vector<double> values;  ///< row by row, from the first y; NaN where there is none
};

using Chart = std::variant<LineChart, HeatMap>;

/// How many a page of plots may have.
inline constexpr size_t most_charts = 200;

/// "name (unit)".
std::string axis_title(std::string_view name, std::string_view unit);

/// Whether a column measures down the screen.
bool points_down(std::string_view column);

/// The charts, one under another.
std::string svg_of(const std::vector<Chart>& charts);

}  // namespace hazumi
