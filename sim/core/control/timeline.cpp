#include "sim/core/control/timeline.hpp"

#include <algorithm>

namespace hazumi {

void Timeline::hold(Buttons held, int64_t ticks, const AnalogInput& analog, int wait) {
  if (ticks == 0) return;
  used_ = used_ | held;
  for (const auto& [button, strength] : analog.strengths) with_strength_.add(button);
  has_target_ |= !analog.target.empty();
  moves_pointer_ |= analog.pointer || has_target_;
  const bool has_extras = analog != AnalogInput{} || wait >= 0;
  if (has_extras) extras_.push_back({analog, wait});
  append(ticks, {.held = held.bits, .index = has_extras ? extras_.size() : 0});
}

void Timeline::begin_repeat(int64_t times) {
  open_.push_back({static_cast<int>(blocks_.size()), times});
  blocks_.emplace_back();
}

void Timeline::end_repeat() {
  const OpenRepeat repeat = open_.back();
  open_.pop_back();
  const int64_t once = length_of(blocks_[repeat.block]);
  const bool too_long = once > 0 && repeat.times > endless / once;
  append(too_long ? endless : once * repeat.times,
         {.repeats = 1, .index = static_cast<uint64_t>(repeat.block)});
}

void Timeline::append(int64_t ticks, Entry entry) {
  if (ticks == 0) return;
  Block& block = blocks_[open_.empty() ? 0 : open_.back().block];
  entry.end = std::min(length_of(block) + ticks, endless);
  if (entry.index == 0 && !block.empty() && block.back().repeats == 0 &&
      block.back().held == entry.held &&
      (block.back().index == 0 || extras_[block.back().index - 1].can_go_on())) {
    block.back().end = entry.end;
    return;
  }
  block.push_back(entry);
  ++spans_;
}

Timeline::Span Timeline::at(int64_t tick) const {
  int64_t offset = tick - 1;
  if (offset >= length()) return {{}, endless};
  for (const Block* block = &blocks_.front();;) {
    const auto entry = std::partition_point(block->begin(), block->end(),
                                            [&](const Entry& e) { return e.end <= offset; });
    if (entry->repeats == 0) {
      Span span{{entry->held}, tick + (entry->end - offset - 1)};
      if (entry->index == 0) return span;
      const auto& [analog, wait] = extras_[entry->index - 1];
      if (analog != AnalogInput{}) span.analog = &analog;
      span.wait = wait;
      return span;
    }
    if (entry != block->begin()) offset -= std::prev(entry)->end;
    block = &blocks_[entry->index];
    offset %= length_of(*block);
  }
}

}  // namespace hazumi
