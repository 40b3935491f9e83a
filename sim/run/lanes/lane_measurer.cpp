#include "sim/run/lanes/lane_measurer.hpp"

#include "sim/core/start.hpp"
#include "sim/run/lanes/admission.hpp"

namespace hazumi {

std::unique_ptr<LaneMeasurer> LaneMeasurer::open(const Scene& scene,
                                                 std::span<const Metric> metrics,
                                                 std::span<const Key> varied) {
  const auto is_named = [](const Metric& metric) { return metric.named != nullptr; };
  if (!std::ranges::all_of(metrics, is_named) || !fits_lanes(scene.settings, varied)) {
    return nullptr;
  }
  auto measurer = std::make_unique<LaneMeasurer>();
  for (const Metric& metric : metrics) {
    measurer->meters_.push_back(metric.named->make_for_lanes());
    if (metric.named->needs.without(Needs::of(Need::y, Need::ground)).any()) {
      measurer->detail_ = Detail::motion;
    }
  }
  return measurer;
}

void LaneMeasurer::add_run(const Scene& scene, int ticks, std::vector<Reading>& readings,
                           const Progress& progress) {
  if (lanes_.count == most_lanes || ticks != ticks_ || scene.timeline != timeline_) {
    play(readings, progress);
    ticks_ = ticks;
    timeline_ = scene.timeline;
  }
  const Rules rules(scene.params(), *scene.content);
  start(state_, rules, scratch_);
  add_lane(lanes_, state_, rules);
}

void LaneMeasurer::play(std::vector<Reading>& readings, const Progress& progress) {
  constexpr int ticks_between_reports = 4096;
  if (lanes_.count == 0) return;
  for (const auto& meter : meters_) meter->start(lanes_);
  while (lanes_.tick < ticks_) {
    const Stretch stretch = timeline_->after(lanes_.tick, ticks_);
    for (int i = 0; i < stretch.ticks; ++i) {
      step_lanes(lanes_, stretch.held, detail_);
      for (const auto& meter : meters_) meter->observe(lanes_);
      if (lanes_.tick % ticks_between_reports == 0) progress(lanes_.tick, ticks_);
    }
  }
  for (int lane = 0; lane < lanes_.count; ++lane) {
    for (const auto& meter : meters_) readings.push_back(meter->reading(lane));
  }
  clear_lanes(lanes_);
}

}  // namespace hazumi
