#pragma once

#include <limits>

#include "sim/base/vectorise.hpp"
#include "sim/run/meter.hpp"

/// Makes both kinds of meter from one definition of a metric: a struct of doubles with a `result`,
/// whose `see` is shown the starting state as tick 0 and then each live tick on which its `needs`
/// are known. `Kept` lists its fields.
namespace hazumi {

/// The result of a metric that has not come about. No real one is negative.
inline constexpr double never = -1;

/// Something that has not been seen yet. Every comparison with it is false.
inline constexpr double nowhere = std::numeric_limits<double>::quiet_NaN();

template <class Gauge>
Reading reading_of(const Gauge& gauge) {
  return gauge.result < 0 ? std::nullopt : Reading(gauge.result);
}

template <class Gauge>
class ActorMeter : public Meter {
 public:
  explicit ActorMeter(const MotionTrack& track) : track_(track) {}

  void start(const Scene&) override {
    gauge_ = {};
    missed_ = nowhere;
  }

  void see(const Rows&) override {
    Gauge gauge = gauge_;
    double missed = missed_;
    for (Motion motion : track_.motions()) {
      if (Gauge::needs.without(motion.known).any()) {
        missed += motion.elapsed;
        continue;
      }
      if (missed > 0) motion.elapsed += missed;
      missed = 0;
      gauge.see(motion);
    }
    gauge_ = gauge;
    missed_ = missed;
  }

  Reading reading() const override {
    return std::isnan(missed_) ? std::nullopt : reading_of(gauge_);
  }

 private:
  const MotionTrack& track_;
  Gauge gauge_;

  /// Live ticks since the last that had all it needs; NaN before the first.
  double missed_ = nowhere;
};

template <class Gauge>
HAZUMI_VECTORISED_TEMPLATE void show_lanes(typename Gauge::Kept& __restrict gauges,
                                           const Lanes& lanes) {
  static_assert(sizeof gauges == most_lanes * sizeof(Gauge), "Kept must list every field");
  for (int lane = 0; lane < lanes.count; ++lane) {
    Gauge gauge;
    gauges.load(lane, gauge);
    gauge.see(lanes.motion(lane));
    gauges.store(lane, gauge);
  }
}

template <class Gauge>
class ActorLaneMeter : public LaneMeter {
 public:
  void start(const Lanes& lanes) override {
    for (int lane = 0; lane < lanes.count; ++lane) gauges_.store(lane, Gauge{});
    observe(lanes);
  }

  void observe(const Lanes& lanes) override { show_lanes<Gauge>(gauges_, lanes); }

  Reading reading(int lane) const override {
    Gauge gauge;
    gauges_.load(lane, gauge);
    return reading_of(gauge);
  }

 private:
  typename Gauge::Kept gauges_;
};

/// Completes `row` as the metric that `Gauge` takes.
template <class Gauge>
constexpr ActorMetric measured_by(ActorMetric row) {
  row.needs = Gauge::needs;
  row.make = [](const MotionTrack& track) -> std::unique_ptr<Meter> {
    return std::make_unique<ActorMeter<Gauge>>(track);
  };
  row.make_for_lanes = []() -> std::unique_ptr<LaneMeter> {
    return std::make_unique<ActorLaneMeter<Gauge>>();
  };
  return row;
}

}  // namespace hazumi
