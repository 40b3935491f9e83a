#include "raster/plot/chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "raster/plot/chart_frame.hpp"
#include "raster/plot/svg.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {

std::string axis_title(std::string_view name, std::string_view unit) {
  return unit.empty() ? std::string(name) : fmt::format("{} ({})", name, unit);
}

bool points_down(std::string_view column) {
  const std::vector<std::string> words = name_words(column);
  return !words.empty() && words.back() == "y" &&
         (words.size() == 1 || words[words.size() - 2] != "scale");
}

std::string svg_of(const std::vector<Chart>& charts) {
  std::string body;
  double height = 0;
  for (const Chart& each : charts) {
    std::visit(
        [&](const auto& chart) {
          body +=
              fmt::format("<g transform=\"translate(0 {})\">\n{}</g>\n", height, draw_chart(chart));
          height += height_of(chart);
        },
        each);
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="sans-serif" font-size="12" fill="#22252b">)"
      "\n{2}{3}</svg>\n",
      page_width, height, svg::block({0, 0, page_width, height}, "#ffffff"), body);
}

bool is_two_valued(const LineChart& chart) {
  return std::ranges::all_of(chart.curves, [](const Curve& curve) {
    return std::ranges::all_of(curve.points,
                               [](Vec2 at) { return at.y == 0 || at.y == 1 || std::isnan(at.y); });
  });
}

std::vector<Vec2> corners_of(const Curve& curve, const LineChart& chart) {
  const bool is_among_names = !chart.x.categories.empty();
  if (!is_among_names && chart.y.categories.empty() && !is_two_valued(chart)) return curve.points;
  std::vector<Vec2> corners;
  for (const Vec2 at : curve.points) {
    if (!corners.empty() && corners.back().y != at.y && !std::isnan(at.y)) {
      const double edge = is_among_names ? (corners.back().x + at.x) / 2 : at.x;
      corners.push_back({edge, corners.back().y});
      if (is_among_names) corners.push_back({edge, at.y});
    }
    corners.push_back(at);
  }
  return corners;
}

Color curve_color(size_t index) {
  constexpr std::array all{rgb(0x0072b2), rgb(0xd55e00), rgb(0x009e73),
                           rgb(0xcc79a7), rgb(0xe69f00), rgb(0x56b4e9)};
  return all[index % all.size()];
}

std::pair<Extent, Extent> extents_of(const LineChart& chart) {
  std::pair<Extent, Extent> both;
  for (const Curve& curve : chart.curves) {
    for (const Vec2 point : curve.points) {
      both.first.add(point.x);
      both.second.add(point.y);
    }
  }
  return both;
}

}  // namespace hazumi
