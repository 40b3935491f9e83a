#pragma once

#include <algorithm>
#include <cstdint>

#include "raster/stage/ticks.hpp"

namespace hazumi {

/// Browsers slow down any delay under 11 ms to 100 ms. So where frames come faster than that, an
/// APNG takes every second one, or every third, and the last that it takes lasts to the end.
class ApngClock {
 public:
  ApngClock(const Ticks& ticks, int fps)
      : frames_(ticks.count()),
        every_(ticks.every),
        stride_((11 * int64_t{fps} + 1000 * every_ - 1) / (1000 * every_)),
        last_(stride_ * std::max<int64_t>(0, frames_ / stride_ - 1)) {}

  bool drops_frames() const { return stride_ > 1 && frames_ > 1; }

  /// Whether the frame of this index is in the APNG.
  bool shows(int index) const { return index % stride_ == 0 && index <= last_; }

  /// For how many ticks a frame that is shown stays.
  int64_t ticks(int index) const { return every_ * (index == last_ ? frames_ - last_ : stride_); }

 private:
  int64_t frames_;
  int64_t every_;
  int64_t stride_;
  int64_t last_;  ///< that is shown
};

}  // namespace hazumi
