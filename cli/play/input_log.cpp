#include "cli/play/input_log.hpp"

namespace hazumi::cli::play {

InputLog::InputLog(ButtonNames names, const Timeline& beginning)
    : names_(std::move(names)), analog_(std::make_shared<std::deque<AnalogInput>>()) {
  limits::ticks.check(beginning.length());
  for (const auto& [held, analog] : route_of(beginning, INT_MAX)) {
    add(held, analog != nullptr ? *analog : AnalogInput{});
  }
}

bool InputLog::add(Buttons held, const AnalogInput& analog) {
  // A tick that only leaves the pointer where it has gone belongs to the same span.
  const Move last = moves_.empty() ? Move{} : moves_.back();
  AnalogInput same = last.analog != nullptr ? *last.analog : AnalogInput{};
  if (!analog.pointer) same.pointer.reset();
  if (held == last.held && analog == same) {
    moves_.push_back(last);
    return false;
  }
  moves_.push_back({held, analog == AnalogInput{} ? nullptr : &analog_->emplace_back(analog)});
  has_news_ |= held != last.held;
  const std::pair before(used_, with_strength_);
  used_ = used_ | held;
  for (const auto& [button, strength] : analog.strengths) with_strength_.add(button);
  return before != std::pair(used_, with_strength_);
}

void InputLog::cut_to(int ticks) {
  moves_.resize(ticks);
  used_ = with_strength_ = {};
  has_news_ = true;
}

Json InputLog::presses() const {
  std::map<Button, std::vector<int>> edges;
  for (const Change& change : changes_of(moves_)) edges[change.button].push_back(change.tick - 1);
  Json lanes = Json::array();
  for (const auto& [button, ticks] : edges) {
    lanes.push_back({{"name", names_.all()[static_cast<size_t>(button)]}, {"edges", ticks}});
  }
  return lanes;
}

}  // namespace hazumi::cli::play
