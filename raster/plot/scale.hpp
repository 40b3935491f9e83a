#pragma once

#include <string>
#include <vector>

#include "raster/plot/chart.hpp"

namespace hazumi {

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
