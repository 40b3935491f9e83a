#include "raster/plot/sweep_plot.hpp"

#include "sim/io/numbers.hpp"

namespace hazumi {

SweepPlot::SweepPlot(const Variants& variants, std::vector<Metric> metrics)
    : variants_(variants),
      metrics_(std::move(metrics)),
      is_map_(variants.axes().size() == 2 && !variants.zipped()) {
  if (variants.axes().size() > 2 && !variants.zipped()) {
    throw Error("--plot draws a sweep of one key or two");
  }
  if (metrics_.empty() || metrics_.size() > most_charts) {
    throw Error("--plot takes from 1 to 200 metrics");
  }
  const Axis& axis = variants.axes().front();
  for (int64_t i = 0; !axis.is_range() && i < axis.count(); ++i) {
    numeric_ = numeric_ && parse_number(axis.label(i));
  }
  curves_.resize(metrics_.size());
  const size_t cells =
      is_map_ ? plot_axis(0, false).categories.size() * plot_axis(1, false).categories.size() : 0;
  maps_.assign(metrics_.size(), std::vector<double>(cells));
}

/// A heat map shows every so many values of a long axis.
int64_t SweepPlot::stride(size_t axis) const {
  return is_map_ ? (variants_.axes()[axis].count() + 99) / 100 : 1;
}

PlotAxis SweepPlot::plot_axis(size_t axis, bool numeric) const {
  const Axis& values = variants_.axes()[axis];
  PlotAxis plotted{
      axis_title(variants_.name(axis),
                 values.has_tables() ? "" : variants_.keys(axis).front().parameter->unit.name)};
  for (int64_t i = 0; !numeric && i < values.count(); i += stride(axis)) {
    plotted.categories.push_back(values.label(i));
  }
  return plotted;
}

void SweepPlot::add(int64_t run, std::span<const Reading> readings) {
  const int64_t x = variants_.index(run, 0);
  for (size_t i = 0; i < readings.size(); ++i) {
    const double value = readings[i].value_or(std::nan(""));
    if (!is_map_) {
      curves_[i].add(
          numeric_ ? parse_number(variants_.label(run, 0)).value() : static_cast<double>(x), value);
    } else if (const int64_t y = variants_.index(run, 1);
               x % stride(0) == 0 && y % stride(1) == 0) {
      const int64_t columns = (variants_.axes()[0].count() + stride(0) - 1) / stride(0);
      maps_[i][y / stride(1) * columns + x / stride(0)] = value;
    }
  }
}

std::vector<Chart> SweepPlot::charts() const {
  std::vector<Chart> charts;
  for (size_t i = 0; i < metrics_.size(); ++i) {
    const std::string title = axis_title(metrics_[i].name, metrics_[i].unit);
    if (is_map_) {
      charts.emplace_back(HeatMap{plot_axis(0, false), plot_axis(1, false), title, maps_[i]});
      continue;
    }
    std::vector<Vec2> points = curves_[i].points();
    std::ranges::stable_sort(points, {}, &Vec2::x);
    charts.emplace_back(LineChart{plot_axis(0, numeric_), {title}, {{"", std::move(points)}}});
  }
  return charts;
}

}  // namespace hazumi
