#pragma once

#include "sim/base/vectorise.hpp"
#include "sim/run/meter.hpp"

/// Makes both kinds of meter from one definition of a metric: a struct of doubles with a `result`,
/// whose `see` is shown the starting state as tick 0 and then each live tick. `Kept` lists its
/// fields.
namespace hazumi {

/// The result of a metric that has not come about. No real one is negative.
inline constexpr double never = -1;

template <class Gauge>
Reading reading_of(const Gauge& gauge) {
  return gauge.result < 0 ? std::nullopt : Reading(gauge.result);
}

template <class Gauge>
class ActorMeter : public Meter {
 public:
  explicit ActorMeter(size_t actor) : actor_(actor) {}

  void start(const World& world, const Content&) override {
    gauge_ = {};
    observe(world);
  }

  void observe(const World& world) override {
    const Actor& actor = world.state.actors[actor_];
    if (world.state.frozen || actor.body.fallen) return;
    const auto* steered = std::get_if<Platformer>(&actor.kind);
    gauge_.see(
        motion_of(actor.body, steered != nullptr ? steered->applied : Buttons{}, world.state.tick));
  }

  Reading reading() const override { return reading_of(gauge_); }

 private:
  size_t actor_;
  Gauge gauge_;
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
  row.make = [](size_t actor) -> std::unique_ptr<Meter> {
    return std::make_unique<ActorMeter<Gauge>>(actor);
  };
  row.make_for_lanes = []() -> std::unique_ptr<LaneMeter> {
    return std::make_unique<ActorLaneMeter<Gauge>>();
  };
  return row;
}

}  // namespace hazumi
