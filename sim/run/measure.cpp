#include "sim/run/measure.hpp"

#include <fmt/core.h>

namespace hazumi {

Measurer::Measurer(const Scene& scene, std::span<const Metric> metrics)
    : run_(scene), readings_(metrics.size()) {
  for (const Metric& metric : metrics) {
    meters_.push_back(metric.make());
    takes_motions_ = takes_motions_ && meters_.back()->takes_motions();
    detail_ = std::max(detail_, metric.detail);
  }
}

std::span<const Reading> Measurer::measure(int ticks, const Progress& progress) {
  run_.restart();
  for (const auto& meter : meters_) meter->start(run_.world());
  const bool solo = takes_motions_ && run_.is_solo();
  for (const World& world = run_.world(); world.tick < ticks;) {
    if (solo) {
      const std::span motions(motions_.data(),
                              std::min<size_t>(motions_.size(), ticks - world.tick));
      run_.step_solo(detail_, motions);
      for (const auto& meter : meters_) meter->observe_motions(motions);
    } else {
      run_.step(detail_);
      for (const auto& meter : meters_) meter->observe(world);
    }
    if (world.tick % 4096 == 0) progress(world.tick, ticks);
  }
  for (size_t i = 0; i < meters_.size(); ++i) readings_[i] = meters_[i]->reading();
  return readings_;
}

std::string format_reading(const Reading& reading) {
  return reading ? fmt::format("{:.10g}", *reading + 0.0) : "none";
}

}  // namespace hazumi
