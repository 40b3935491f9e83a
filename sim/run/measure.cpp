#include "sim/run/measure.hpp"

#include <fmt/format.h>

#include "sim/run/lanes/admission.hpp"

namespace hazumi {
namespace {

constexpr int ticks_between_reports = 4096;

}  // namespace

Measurer::Measurer(const Scene& scene, std::span<const Metric> metrics, std::span<const Key> varied)
    : run_(scene) {
  const bool in_lanes = fits_lanes(scene.settings, varied);
  for (const Metric& metric : metrics) {
    meters_.push_back(metric.make());
    if (in_lanes && metric.make_for_lanes != nullptr) {
      lane_meters_.push_back(metric.make_for_lanes());
    }
    detail_ = std::max(detail_, metric.detail);
  }
}

int Measurer::runs_at_once() const {
  return !meters_.empty() && lane_meters_.size() == meters_.size() ? most_lanes : 1;
}

void Measurer::add_run(int ticks, const Progress& progress) {
  const Scene& scene = run_.scene();
  const int room = runs_at_once();
  if (lanes_->count >= room || ticks != lane_ticks_ || scene.content != lane_content_) {
    play_lanes(progress);
    lane_ticks_ = ticks;
    lane_content_ = scene.content;
  }
  run_.restart();
  if (room == 1) return play_alone(ticks, progress);
  add_lane(*lanes_, run_.world());
}

std::span<const Reading> Measurer::take_readings(const Progress& progress) {
  play_lanes(progress);
  taken_.swap(readings_);
  readings_.clear();
  return taken_;
}

void Measurer::play_alone(int ticks, const Progress& progress) {
  const World world = run_.world();
  for (const auto& meter : meters_) meter->start(world, *run_.scene().content);
  while (world.state.tick < ticks) {
    run_.step(detail_);
    for (const auto& meter : meters_) meter->observe(world);
    if (world.state.tick % ticks_between_reports == 0) progress(world.state.tick, ticks);
  }
  for (const auto& meter : meters_) readings_.push_back(meter->reading());
}

void Measurer::play_lanes(const Progress& progress) {
  Lanes& lanes = *lanes_;
  if (lanes.count == 0) return;
  for (const auto& meter : lane_meters_) meter->start(lanes);
  while (lanes.tick < lane_ticks_) {
    const auto& timeline = lane_content_->actors.front().timeline;
    step_lanes(lanes, timeline ? timeline->at(lanes.tick + 1).held : Buttons{}, detail_);
    for (const auto& meter : lane_meters_) meter->observe(lanes);
    if (lanes.tick % ticks_between_reports == 0) progress(lanes.tick, lane_ticks_);
  }
  for (int lane = 0; lane < lanes.count; ++lane) {
    for (const auto& meter : lane_meters_) readings_.push_back(meter->reading(lane));
  }
  clear_lanes(lanes);
}

std::string format_reading(const Reading& reading) {
  return reading ? fmt::format("{:.10g}", *reading + 0.0) : "none";
}

}  // namespace hazumi
