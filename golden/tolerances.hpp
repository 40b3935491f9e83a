#pragma once

#include <optional>
#include <vector>

#include "sim/base/geometry.hpp"

namespace hazumi::golden {

/// How far two things may differ and still be the same. By default, not at all.
struct Tolerances {
  int levels = 0;  ///< in each channel
  std::optional<double> threshold;
  int max_pixels = 0;
  std::vector<Rect> ignore;
  double abs = 0;  ///< in each number of a trace
};

}  // namespace hazumi::golden
