#pragma once

#include <cstdint>

namespace hazumi {

/// Every `every`th tick from `from` to `to`, both included.
struct Ticks {
  int from = 1;
  int to = 1;
  int every = 1;

  int count() const { return (to - from) / every + 1; }
  int at(int index) const { return from + index * every; }
  int last() const { return at(count() - 1); }
  bool contains(int64_t tick) const {
    return tick >= from && tick <= to && (tick - from) % every == 0;
  }
};

}  // namespace hazumi
