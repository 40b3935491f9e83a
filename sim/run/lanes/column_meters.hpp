#pragma once

#include <functional>

#include "sim/run/actor_meter.hpp"
#include "sim/run/metric.hpp"

namespace hazumi {

/// Folds a field of every lane's motion into one number.
template <auto Field, class Fold>
class ColumnLaneMeter : public LaneMeter {
 public:
  void start(const Lanes& lanes) override {
    for (int lane = 0; lane < lanes.count; ++lane) {
      gauges_.store(lane, Gauge{static_cast<double>(lanes.motion(lane).*Field)});
    }
  }

  void observe(const Lanes& lanes) override { show_lanes<Gauge>(gauges_, lanes); }
  bool sees_falls() const override { return true; }

  Reading reading(int lane) const override {
    Gauge gauge;
    gauges_.load(lane, gauge);
    return gauge.result;
  }

 private:
  struct Gauge {
    double result = 0;
    using Kept = LaneArray<&Gauge::result>;

    void see(const Motion& actor) { result = Fold{}(result, actor.*Field); }
  };

  typename Gauge::Kept gauges_;
};

/// Lets the lanes take a metric that folds this column of their actor, if they have it.
template <class Fold>
void offer_to_lanes(Metric& metric, std::string_view column) {
  const auto offer = [&]<auto Field>(std::string_view name, Need need) {
    if (name != column) return;
    metric.make_for_lanes = [] { return std::make_unique<ColumnLaneMeter<Field, Fold>>(); };
    metric.needs = Needs::of(need);
  };
  offer.template operator()<&Motion::x>("x", Need::x);
  offer.template operator()<&Motion::y>("y", Need::y);
  offer.template operator()<&Motion::vx>("vx", Need::speed);
  offer.template operator()<&Motion::vy>("vy", Need::y);
  offer.template operator()<&Motion::on_ground>("on_ground", Need::ground);
}

}  // namespace hazumi
