#pragma once

#include <chrono>
#include <string>

#include "sim/io/progress.hpp"

namespace hazumi::cli {

/// Watches over long work. It shows a bar with the time left, on a terminal only and once the work
/// has taken a while, and it stops the work on Ctrl-C.
class ProgressBar {
 public:
  explicit ProgressBar(bool quiet);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  /// Takes any bar off the terminal. May be called from a signal handler.
  static void erase();

  Progress callback() {
    return [this](int64_t done, int64_t total) { update(done, total); };
  }

 private:
  using Clock = std::chrono::steady_clock;

  void update(int64_t done, int64_t total);

  bool enabled_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point next_update_ = started_ + std::chrono::milliseconds(400);
};

}  // namespace hazumi::cli
