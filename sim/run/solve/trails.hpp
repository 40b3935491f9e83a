#pragma once

#include <algorithm>
#include <deque>

#include "sim/run/route.hpp"

namespace hazumi {

/// Many routes that share their beginnings, as a tree.
class Trails {
 public:
  static constexpr int root = -1;

  /// Returns the end of the longer route.
  int add(int from, const Stretch& stretch) {
    steps_.push_back({from, stretch});
    return static_cast<int>(steps_.size()) - 1;
  }

  /// The route `start`, followed by the way from the root to `end`.
  Route route_to(int end, Route start) const {
    const auto first = std::ssize(start);
    for (; end != root; end = steps_[end].from) {
      const Stretch& stretch = steps_[end].stretch;
      start.insert(start.end(), stretch.ticks, {stretch.held, stretch.analog});
    }
    std::reverse(start.begin() + first, start.end());
    return start;
  }

  int64_t bytes() const { return static_cast<int64_t>(steps_.size() * sizeof(Step)); }

 private:
  struct Step {
    int from;
    Stretch stretch;
  };

  std::deque<Step> steps_;
};

}  // namespace hazumi
