#include "raster/plot/chart.hpp"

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

}  // namespace hazumi
