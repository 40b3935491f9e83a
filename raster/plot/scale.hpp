#pragma once

#include <limits>
#include <string>
#include <vector>

#include "raster/plot/chart.hpp"

namespace hazumi {

/// The least and greatest of some values, NaN aside.
struct Extent {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  void add(double value) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
};

/// Maps values to positions along an axis, and labels it at round numbers.
class PlotScale {
 public:
  struct Tick {
    double position;
    std::string label;
  };

  /// With `widen`, the ends move out to round numbers.
  PlotScale(const PlotAxis& axis, Extent extent, double from, double to, int most_ticks,
            bool widen);

  double operator()(double value) const;
  const std::vector<Tick>& ticks() const { return ticks_; }

 private:
  Extent extent_;
  double from_;
  double to_;
  std::vector<Tick> ticks_;
};

}  // namespace hazumi
