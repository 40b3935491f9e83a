#include <array>

#include "raster/plot/chart_frame.hpp"
#include "raster/plot/svg.hpp"
#include "sim/load/value_text.hpp"

namespace hazumi {
namespace {

/// From dark blue through green to yellow, growing lighter all the way.
std::string heat_color(double share) {
  constexpr std::array stops{rgb(0x2b1b5e), rgb(0x2f5f92), rgb(0x24978f), rgb(0x74c868),
                             rgb(0xf7e640)};
  const int i = std::min(static_cast<int>(share * 4), 3);
  const auto mix = [&](uint8_t Color::*channel) {
    return static_cast<uint8_t>(stops[i].*channel +
                                (stops[i + 1].*channel - stops[i].*channel) * (share * 4 - i));
  };
  return format_color({mix(&Color::r), mix(&Color::g), mix(&Color::b), 255});
}

}  // namespace

std::string draw_chart(const HeatMap& chart) {
  const Box frame = chart_frame(height_of(chart), 104, 120);
  const PlotScale x(chart.x, {}, frame.left, frame.right, 12, false);
  const PlotScale y(chart.y, {}, frame.bottom, frame.top, 12, false);
  Extent values;
  for (const double value : chart.values) values.add(value);
  const PlotScale key({}, values, frame.bottom, frame.top, 8, false);
  const auto color_at = [&](double position) {
    return heat_color((frame.bottom - position) / frame.height());
  };

  std::string out = svg::text(frame.left, frame.top - 12, "start", chart.title, svg::bold) +
                    axes(frame, x, y, chart.x.title);
  out += svg::text(-(frame.top + frame.bottom) / 2, 24, "middle", chart.y.title,
                   R"x( transform="rotate(-90)")x");
  out += "<g shape-rendering=\"crispEdges\">\n";
  const int columns = static_cast<int>(chart.x.categories.size());
  const auto snap = [](double position) { return std::round(position * 2) / 2; };
  for (int i = 0; i < std::ssize(chart.values); ++i) {
    const int column = i % columns;
    const int row = i / columns;
    const Box cell{snap(x(column - 0.5)), snap(y(row + 0.5)), snap(x(column + 0.5)),
                   snap(y(row - 0.5))};
    out +=
        svg::block(cell, std::isnan(chart.values[i]) ? "#d9d9d9" : color_at(key(chart.values[i])));
  }
  for (double at = frame.top; at < frame.bottom; at += 5) {
    out += svg::block({frame.right + 18, at, frame.right + 34, at + 5}, color_at(at + 2.5));
  }
  out += "</g>\n";
  for (const auto& [at, label] : key.ticks()) {
    out += svg::text(frame.right + 40, at + 4, "start", label);
  }
  return out;
}

}  // namespace hazumi
