#pragma once

#include <cstdint>
#include <functional>

namespace hazumi {

/// Told now and then how much of a job is done, by one thread at a time. It may throw to stop the
/// job, which then cleans up as after any error.
using Progress = std::function<void(int64_t done, int64_t total)>;

inline void ignore_progress(int64_t /*done*/, int64_t /*total*/) {}

}  // namespace hazumi
