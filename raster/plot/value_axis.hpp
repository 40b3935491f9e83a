#pragma once

#include <string_view>

#include "raster/plot/chart.hpp"

namespace hazumi {

/// The y axis of a column that may hold numbers or words. Words get places as they are met.
class ValueAxis {
 public:
  /// Where a cell is drawn, or NaN for a gap. `word` counts where `number` is NaN.
  double place_of(double number, std::string_view word);

  PlotAxis axis(const std::string& title) const;

 private:
  bool has_numbers_ = false;
  std::vector<std::string> words_;
};

}  // namespace hazumi
