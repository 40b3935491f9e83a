#pragma once

#include <algorithm>
#include <cstdint>

#include "raster/stage/ticks.hpp"

namespace hazumi {

/// Fits frames to a GIF's time, which runs in hundredths of a second. Browsers slow down any delay
/// under 2, so above 50 frames a second the GIF takes the frame that is current at every second
/// hundredth, and drops the others. Times are worked out from the start, so rounding cannot drift.
class GifClock {
 public:
  GifClock(const Ticks& ticks, int fps) : frames_(ticks.count()), every_(ticks.every), fps_(fps) {}

  /// Whether the frame of this index is in the GIF.
  bool shows(int index) const { return index == 0 || start(index) < start(index + 1); }

  /// For how long a frame that is shown stays.
  int64_t delay(int index) const { return start(index + 1) - start(index); }

 private:
  int64_t rounded(int64_t index) const { return (200 * index * every_ + fps_) / (2 * fps_); }

  int64_t start(int64_t index) const {
    const int64_t end = std::max<int64_t>(2, rounded(frames_));
    const int64_t time =
        fps_ > 50 * every_ ? 2 * ((50 * index * every_ + fps_ - 1) / fps_) : rounded(index);
    return index == frames_ || time > end - 2 ? end : time;
  }

  int64_t frames_;
  int64_t every_;
  int64_t fps_;
};

}  // namespace hazumi
