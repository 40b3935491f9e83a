#pragma once

#include "sim/io/progress.hpp"
#include "sim/load/keys/keys.hpp"
#include "sim/run/metric.hpp"
#include "sim/run/playing.hpp"

namespace hazumi {

/// Takes a set of metrics on one run after another. Runs that fit in lanes are held back, and
/// stepped side by side.
class Measurer {
 public:
  /// The scene must outlive it, and its `varied` keys may be changed between runs.
  Measurer(const Scene& scene, std::span<const Metric> metrics, std::span<const Key> varied = {});

  /// How many runs of the scene, as it now is, can be stepped at once.
  int runs_at_once() const;

  /// Adds a run of the scene as it now is.
  void add_run(int ticks, const Progress& progress);

  /// For each run added since the last call, a reading of each metric. Good until the next call.
  std::span<const Reading> take_readings(const Progress& progress);

  std::span<const Reading> measure(int ticks, const Progress& progress = ignore_progress) {
    add_run(ticks, progress);
    return take_readings(progress);
  }

 private:
  void play_alone(int ticks, const Progress& progress);
  void play_lanes(const Progress& progress);

  Playing run_;
  Detail detail_ = Detail::heights;
  std::vector<std::unique_ptr<Meter>> meters_;

  std::vector<std::unique_ptr<LaneMeter>> lane_meters_;  ///< for those that have one
  std::unique_ptr<Lanes> lanes_ = std::make_unique<Lanes>();
  std::shared_ptr<const Content> lane_content_;
  int lane_ticks_ = 0;

  std::vector<Reading> readings_;
  std::vector<Reading> taken_;
};

/// For people: ten significant digits, which hides the dust of binary fractions.
std::string format_reading(const Reading& reading);

}  // namespace hazumi
