#include "sim/core/simulation.hpp"

#include "sim/core/start.hpp"

namespace hazumi {

void Simulation::restart(const Params& params, const Content& content) {
  start(state_, rules_.emplace(params, content), scratch_);
  start_show(show_, state_, *rules_);
  buttons_.assign(content.steered.size(), {});
  held_until_.assign(buttons_.size(), 0);
}

// A plain tick is so short that calls would be a third of it. What only some ticks need stays
// apart.
[[gnu::flatten]] void Simulation::step(Buttons buttons, Detail detail) {
  const Content& content = rules_->content;
  if (!buttons_.empty()) buttons_.front() = buttons;
  for (size_t i = 1; i < buttons_.size(); ++i) {
    if (state_.tick < held_until_[i]) continue;
    const Timeline::Span span = content.actors[content.steered[i]].timeline->at(state_.tick + 1);
    buttons_[i] = span.held;
    held_until_[i] = span.last_tick;
  }
  hazumi::step(state_, *rules_, buttons_, scratch_, show_);
  if (detail == Detail::poses || content.trees_read_poses) update_show(show_, state_, *rules_);
}

void Simulation::restore(const State& state, const Show& show) {
  state_ = state;
  show_ = show;
  held_until_.assign(buttons_.size(), 0);
}

}  // namespace hazumi
