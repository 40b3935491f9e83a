#pragma once

#include "sim/run/lanes/lane_measurer.hpp"
#include "sim/run/metric.hpp"
#include "sim/run/playthrough.hpp"

namespace hazumi {

/// How the runs that a Measurer is given come about.
struct Runs {
  std::span<const Key> varied;  ///< the keys that may change between them
  Start start = Start::fresh;
  bool may_use_lanes = true;
};

/// Takes a set of metrics on one run after another, on a game of its own.
class Measurer {
 public:
  /// The scene must outlive it.
  Measurer(const Game& game, const Scene& scene, std::span<const Metric> metrics,
           const Runs& runs = {});

  /// How many runs can be stepped at once.
  int runs_at_once() const { return lanes_ ? most_lanes : 1; }

  /// Adds a run of the scene as it now is.
  void add_run(int ticks, const Progress& progress);

  /// For each run added since the last call, a reading of each metric. Good until the next call.
  std::span<const Reading> take_readings(const Progress& progress);

  std::span<const Reading> measure(int ticks, const Progress& progress = ignore_progress) {
    add_run(ticks, progress);
    return take_readings(progress);
  }

  /// Must follow the last of some runs that reuse their process.
  void finish() { game_->finish(); }

 private:
  const Scene& scene_;
  Start start_;
  std::unique_ptr<LaneMeasurer> lanes_;
  std::unique_ptr<Game> game_;
  Feed feed_;
  std::vector<std::unique_ptr<Meter>> meters_;
  std::optional<Playthrough> playthrough_;
  std::vector<Reading> readings_;
  std::vector<Reading> taken_;
};

/// For people: ten significant digits, which hides the dust of binary fractions.
std::string format_roughly(double number);
inline std::string format_reading(const Reading& reading) {
  return reading ? format_roughly(*reading) : "none";
}

}  // namespace hazumi
