#pragma once

#include <span>
#include <vector>

#include "sim/io/progress.hpp"
#include "sim/run/metric.hpp"
#include "sim/run/run.hpp"

namespace hazumi {

/// Takes a set of metrics on one run after another, allocating nothing between them.
class Measurer {
 public:
  /// The scene must outlive it, and may be changed between runs.
  Measurer(const Scene& scene, std::span<const Metric> metrics);

  /// One reading for each metric, good until the next call.
  std::span<const Reading> measure(int ticks, const Progress& progress = ignore_progress);

 private:
  Run run_;
  Detail detail_ = Detail::heights;
  std::vector<std::unique_ptr<Meter>> meters_;
  std::vector<Reading> readings_;
  bool takes_motions_ = true;
  std::vector<Motion> motions_{512};
};

/// For people: ten significant digits, which hides the dust of binary fractions.
std::string format_reading(const Reading& reading);

}  // namespace hazumi
