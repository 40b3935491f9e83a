#pragma once

#include <algorithm>

#include "raster/output/timing.hpp"

namespace hazumi {

/// Fits frames to a GIF's time, which runs in hundredths of a second. Browsers slow down any delay
/// under 2, so above 50 frames a second the GIF takes the frame that is current at every second
/// hundredth, and drops the others.
class GifClock {
 public:
  explicit GifClock(const Timing& timing)
      : timing_(timing),
        end_(std::max(timing.time_of(timing.frames(), 100),
                      2 + (timing.pause > 0 ? due(timing.frames() - 1) : 0))) {}

  /// Whether the frame of this index is in the GIF.
  bool shows(int index) const { return index == 0 || start(index) < start(index + 1); }

  /// For how long a frame that is shown stays.
  int64_t delay(int index) const { return start(index + 1) - start(index); }

 private:
  int64_t due(int64_t index) const {
    if (timing_.frames_a_second() <= 50) return timing_.time_of(index, 100);
    return 2 * ((50 * timing_.before(index) * timing_.seconds + timing_.rate - 1) / timing_.rate);
  }

  int64_t start(int64_t index) const {
    return index == timing_.frames() || due(index) > end_ - 2 ? end_ : due(index);
  }

  Timing timing_;
  int64_t end_;
};

}  // namespace hazumi
