#include "raster/output/timing.hpp"

#include <cmath>

#include "sim/base/maths.hpp"

namespace hazumi {

Timing Timing::of(const Ticks& ticks, int fps, double speed, int pause) {
  const double wanted = fps * speed;
  Timing best{ticks, fps, 1, pause};
  const auto error = [&](const Timing& timing) {
    return std::abs(1.0 * timing.rate / timing.seconds - wanted);
  };
  for (int64_t seconds = 1; seconds <= 100; ++seconds) {
    const Timing timing{ticks, static_cast<int64_t>(round_half_up(wanted * seconds)), seconds,
                        pause};
    if (timing.rate >= 1 && timing.rate <= 65'535 && error(timing) < error(best) - 1e-9) {
      best = timing;
    }
  }
  return best;
}

}  // namespace hazumi
