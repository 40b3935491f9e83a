#pragma once

#include <chrono>
#include <string>

#include "cli/signals.hpp"
#include "sim/io/progress.hpp"

namespace hazumi::cli {

/// Watches over long work. It shows a bar with the time left, on a terminal only and once the work
/// has taken a while, and it stops the work on Ctrl-C.
class ProgressBar {
 public:
  explicit ProgressBar(bool quiet);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  Progress callback() {
    return [this](int64_t done, int64_t total) { update(done, total); };
  }

 private:
  using Clock = std::chrono::steady_clock;

  void update(int64_t done, int64_t total);

  InterruptGuard guard_;
  bool enabled_;
  bool shown_ = false;
  Clock::time_point started_ = Clock::now();
  Clock::time_point next_update_ = started_ + std::chrono::milliseconds(400);
};

}  // namespace hazumi::cli
