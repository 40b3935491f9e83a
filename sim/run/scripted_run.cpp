#include "sim/run/scripted_run.hpp"

#include "sim/run/cue.hpp"

namespace hazumi {

// A batch is small enough for the caches and for Ctrl-C, and large enough to hide a round trip.
ScriptedRun::ScriptedRun(Game& game, Watchlist watched, bool pictures)
    : game_(game), watched_(std::move(watched)), pictures_(pictures) {
  const int64_t weight = std::max<int64_t>(std::ssize(watched_.columns()), game.about().tick_cost);
  batch_ = static_cast<int>(std::clamp<int64_t>(16'384 / weight, 8, 1'024));
  game.watch(watched_.columns(), pictures);
}

ScriptedRun::~ScriptedRun() = default;

void ScriptedRun::prepare_cues(const Scene& scene) {
  cues_.clear();
  if (timeline_->waits.empty()) return;
  for (const Timeline::Wait& wait : timeline_->waits) {
    blaming(wait.place, [&] { cues_.emplace_back(wait.condition, game_, scene, watched_); });
  }
  game_.watch(watched_.columns(), pictures_);
}

const Rows& ScriptedRun::restart(const Scene& scene, Start start) {
  timeline_ = scene.timeline.get();
  skipped_ = tick_ = 0;
  input_.clear();
  prepare_cues(scene);
  game_.reset(scene, start, rows_);
  watched_.check_numbers(rows_);
  for (Cue& cue : cues_) cue.see(rows_, 0);
  return rows_;
}

/// Plays a single tick, since in a timeline that waits any tick may decide the buttons of the next.
const Rows& ScriptedRun::advance_waiting() {
  const Timeline::Span span = timeline_->at(place() + 1);
  rows_.reshape(watched_.columns().size(), ++tick_, 1);
  input_ = {{1, span.held, span.analog}};
  game_.step(input_, rows_);
  watched_.check_numbers(rows_);
  has_given_up_ = span.wait >= 0 && place() == span.last_tick;
  for (int i = 0; i < std::ssize(cues_); ++i) {
    if (!cues_[i].see(rows_, 0) || i != span.wait) continue;
    skipped_ = span.last_tick - tick_;
    has_given_up_ = false;
  }
  return rows_;
}

const Rows& ScriptedRun::advance(int last) {
  if (!cues_.empty()) return advance_waiting();
  last = std::min(last, tick_ + batch_);
  rows_.reshape(watched_.columns().size(), tick_ + 1, last - tick_);
  for (input_.clear(); tick_ < last; tick_ += input_.back().ticks) {
    input_.push_back(timeline_->after(tick_, last));
  }
  game_.step(input_, rows_);
  watched_.check_numbers(rows_);
  return rows_;
}

}  // namespace hazumi
