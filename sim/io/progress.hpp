#pragma once

#include <cstdint>
#include <functional>
#include <mutex>

#include "sim/io/interruption.hpp"

namespace hazumi {

/// Told now and then how much of a job is done, by one thread at a time. It may throw to stop the
/// job, which then cleans up as after any error.
using Progress = std::function<void(int64_t done, int64_t total)>;

inline void ignore_progress(int64_t /*done*/, int64_t /*total*/) {}

/// For long work that has no share of the progress bar.
inline void heed_interruption(int64_t /*done*/, int64_t /*total*/) { stop_if_interrupted(); }

/// Lets several threads report to one Progress.
class SharedProgress {
 public:
  SharedProgress(const Progress& progress, int64_t total) : progress_(progress), total_(total) {}

  void advance(int64_t more) {
    const std::lock_guard lock(lock_);
    progress_(done_ += more, total_);
  }

  /// For a long piece of the job: it adds nothing, but gives the Progress its chance to stop it.
  Progress heartbeat() {
    return [this](int64_t, int64_t) { advance(0); };
  }

 private:
  const Progress& progress_;
  int64_t total_;
  int64_t done_ = 0;
  std::mutex lock_;
};

}  // namespace hazumi
