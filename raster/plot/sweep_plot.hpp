#pragma once

#include "raster/plot/chart.hpp"
#include "sim/run/series.hpp"
#include "sim/run/sweep.hpp"

namespace hazumi {

/// Gathers a sweep's readings into a chart of each metric: a curve over one key, or a heat map over
/// two. Its memory does not grow with the sweep.
class SweepPlot {
 public:
  /// Throws if the sweep has more than two keys.
  SweepPlot(const Variants& variants, std::vector<Metric> metrics);

  void add(int64_t run, std::span<const Reading> readings);
  std::vector<Chart> charts() const;

 private:
  int64_t stride(size_t axis) const;
  PlotAxis plot_axis(size_t axis, bool numeric) const;

  const Variants& variants_;
  std::vector<Metric> metrics_;
  bool is_map_;
  bool numeric_ = true;
  std::vector<Series> curves_;
  std::vector<std::vector<double>> maps_;
};

}  // namespace hazumi
