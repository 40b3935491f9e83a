#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sim/core/control/condition.hpp"
#include "sim/load/scene.hpp"
#include "sim/run/meter.hpp"

namespace hazumi {

/// Something to measure in runs of one scene and its variants.
struct Metric {
  std::string name;
  std::string_view unit;
  std::function<std::unique_ptr<Meter>()> make;
  Detail detail = Detail::motion;                            ///< how much of each tick it needs
  std::unique_ptr<LaneMeter> (*make_for_lanes)() = nullptr;  ///< null if it needs a whole World
};

/// "player.jump_height", or max, min or final of a column, or first of a condition.
Metric find_metric(const Scene& scene, std::string_view name);

/// The named metrics, or if none is named, each actor's own.
std::vector<Metric> pick_metrics(const Scene& scene, const std::vector<std::string>& names);

/// A comparison on a metric, as in "ball.landings >= 5".
struct Expectation {
  std::string text;
  Metric metric;
  Comparison comparison;
  bool has_margin = false;  ///< one was stated

  bool holds(const Reading& reading) const { return reading && comparison.holds(*reading); }
};

/// Where `=` has no stated margin, it gets `share` of the value if that is more than the usual.
Expectation read_expectation(const Scene& scene, std::string_view text, double share = 0);

}  // namespace hazumi
