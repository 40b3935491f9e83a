#include "raster/stage/plot.hpp"

#include <array>

#include <fmt/core.h>

#include "raster/stage/plot_scale.hpp"
#include "sim/base/color.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/load/value_text.hpp"

namespace hazumi {
namespace {

constexpr int page_width = 800;
constexpr double left = 84;
constexpr double top = 40;
constexpr double below = 50;  ///< room for the labels of the x axis

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
constexpr std::array curve_colors{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"};

std::string text(double x, double y, std::string_view anchor, std::string_view words,
                 std::string_view more = "") {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}"{}>{}</text>)"
                     "\n",
                     x, y, anchor, more, xml_text(words));
}

std::string line(double x1, double y1, double x2, double y2, std::string_view color,
                 std::string_view more = "") {
  return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}"{}/>)"
                     "\n",
                     x1, y1, x2, y2, color, more);
}

std::string block(const Box& box, std::string_view fill, std::string_view more = "") {
  return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"{}/>)"
                     "\n",
                     box.left, box.top, box.width(), box.height(), fill, more);
}

constexpr std::string_view bold = R"( font-weight="bold")";
constexpr std::string_view dashed = R"( stroke-dasharray="3 3")";

std::string axes(const Box& frame, const PlotScale& x, const PlotScale& y,
                 const std::string& x_title) {
  std::string svg;
  for (const auto& [at, label] : x.ticks()) {
    svg += line(at, frame.top, at, frame.bottom + 4, "#e4e2dc") +
           text(at, frame.bottom + 18, "middle", label);
  }
  for (const auto& [at, label] : y.ticks()) {
    svg += line(frame.left - 4, at, frame.right, at, "#e4e2dc") +
           text(frame.left - 8, at + 4, "end", label);
  }
  return svg + block(frame, "none", R"( stroke="#8b8d92")") +
         text((frame.left + frame.right) / 2, frame.bottom + 38, "middle", x_title);
}

std::string path_of(const Curve& curve, const PlotScale& x, const PlotScale& y, const char* color,
                    double width) {
  std::string moves;
  std::string dots;
  bool drawing = false;
  for (const Vec2 point : curve.points) {
    if (!std::isnan(point.y)) {
      const std::string at = fmt::format("{:.1f} {:.1f}", x(point.x), y(point.y));
      if (!drawing) moves += "M" + at;
      moves += "L" + at;
      if (curve.points.size() <= 50) dots += "M" + at + "h0";
    }
    drawing = !std::isnan(point.y);
  }
  const auto path = [&](const std::string& data, double thickness) {
    return data.empty() ? ""
                        : fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}" )"
                                      R"(stroke-linejoin="round" stroke-linecap="round"/>)"
                                      "\n",
                                      data, color, thickness);
  };
  return path(moves, width) + path(dots, width + 4);
}

double height_of(const LineChart& /*chart*/) { return 250; }
double height_of(const HeatMap& /*chart*/) { return 440; }

std::string draw_chart(const LineChart& chart) {
  const Box frame{left, top, page_width - 24, height_of(chart) - below};
  Extent xs;
  Extent ys;
  for (const Curve& curve : chart.curves) {
    for (const Vec2 point : curve.points) {
      xs.add(point.x);
      ys.add(point.y);
    }
  }
  const PlotScale x(chart.x, xs, frame.left, frame.right, 10, false);
  const PlotScale y(chart.y, ys, chart.y_down ? frame.top : frame.bottom,
                    chart.y_down ? frame.bottom : frame.top, chart.y.categories.empty() ? 6 : 12,
                    true);
  std::string svg =
      text(frame.left, top - 12, "start", chart.y.title, bold) + axes(frame, x, y, chart.x.title);

  double legend = frame.right;  // it fills from the right
  const auto add_legend = [&](const std::string& name, const char* color, std::string_view style) {
    const double start = legend - 6.8 * count_characters(name);
    if (name.empty() || start < frame.left + 8 * count_characters(chart.y.title) + 30) return;
    svg += text(start, top - 12, "start", name) +
           line(start - 22, top - 16, start - 4, top - 16, color, style);
    legend = start - 34;
  };
  for (size_t i = 0; i < chart.marks.size(); ++i) {
    const char* color = curve_colors[(chart.curves.size() + i) % curve_colors.size()];
    for (const double at : chart.marks[i].at)
      svg += line(x(at), frame.top, x(at), frame.bottom, color, dashed);
    add_legend(chart.marks[i].name, color, dashed);
  }
  for (size_t i = 0; i < chart.curves.size(); ++i) {
    // The first of several is thicker, so that it shows from under the others where they agree.
    svg += path_of(chart.curves[i], x, y, curve_colors[i % curve_colors.size()],
                   i == 0 && chart.curves.size() > 1 ? 3.5 : 1.6);
  }
  for (size_t i = chart.curves.size(); i-- > 0;) {
    add_legend(chart.curves[i].name, curve_colors[i % curve_colors.size()], R"( stroke-width="3")");
  }
  return svg;
}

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

std::string draw_chart(const HeatMap& chart) {
  const Box frame{left + 20, top, page_width - 120, height_of(chart) - below};
  const PlotScale x(chart.x, {}, frame.left, frame.right, 12, false);
  const PlotScale y(chart.y, {}, frame.bottom, frame.top, 12, false);
  Extent values;
  for (const double value : chart.values) values.add(value);
  const PlotScale key({}, values, frame.bottom, frame.top, 8, false);
  const auto color_at = [&](double position) {
    return heat_color((frame.bottom - position) / frame.height());
  };

  std::string svg =
      text(frame.left, top - 12, "start", chart.title, bold) + axes(frame, x, y, chart.x.title);
  svg += text(-(frame.top + frame.bottom) / 2, 24, "middle", chart.y.title,
              R"x( transform="rotate(-90)")x");
  svg += "<g shape-rendering=\"crispEdges\">\n";
  const int columns = static_cast<int>(chart.x.categories.size());
  const auto snap = [](double position) { return std::round(position * 2) / 2; };
  for (int i = 0; i < std::ssize(chart.values); ++i) {
    const int column = i % columns;
    const int row = i / columns;
    const Box cell{snap(x(column - 0.5)), snap(y(row + 0.5)), snap(x(column + 0.5)),
                   snap(y(row - 0.5))};
    svg += block(cell, std::isnan(chart.values[i]) ? "#d9d9d9" : color_at(key(chart.values[i])));
  }
  for (double at = frame.top; at < frame.bottom; at += 5) {
    svg += block({frame.right + 18, at, frame.right + 34, at + 5}, color_at(at + 2.5));
  }
  svg += "</g>\n";
  for (const auto& [at, label] : key.ticks()) svg += text(frame.right + 40, at + 4, "start", label);
  return svg;
}

}  // namespace

std::string axis_title(std::string_view name, std::string_view unit) {
  return unit.empty() ? std::string(name) : fmt::format("{} ({})", name, unit);
}

bool points_down(std::string_view column) {
  return column.ends_with(".y") || column.ends_with(".draw_y");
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
      page_width, height, block({0, 0, page_width, height}, "#ffffff"), body);
}

}  // namespace hazumi
