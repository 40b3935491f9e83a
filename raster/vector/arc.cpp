#include "raster/vector/arc.hpp"

#include <array>
#include <bit>
#include <vector>

#include "sim/base/maths.hpp"

namespace hazumi {
namespace {

/// The points of an arc of the unit circle.
struct CircleArc {
  double start = 0;
  double sweep = 0;
  int steps = -1;
  std::vector<Vec2> points;

  void find_points() {
    const auto add = [&](double share) {
      const Rotation turned = rotation_by(start + sweep * share);
      points.push_back({turned.cosine, turned.sine});
    };
    points.clear();
    add(0);
    if (sweep == 0) return;
    add(end_share(steps));
    // Each point is the one before, turned a little: a sine for each would be most of the cost.
    const Rotation step = rotation_by(sweep / steps);
    Vec2 at = points.front();
    for (int i = 1; i < steps; ++i) {
      at = {at.x * step.cosine - at.y * step.sine, at.y * step.cosine + at.x * step.sine};
      points.push_back(at);
    }
    add(1 - end_share(steps));
    add(1);
  }
};

}  // namespace

int Arc::steps() const {
  return lines_for(std::abs(sweep) *
                   std::sqrt(std::max(from_circle.stretch(), 1.0) / (8 * flatness)));
}

// Games draw the same few arcs over and over, so their points are remembered.
std::span<const Vec2> Arc::points_on_circle() const {
  thread_local std::array<CircleArc, 128> known;
  const int count = steps();
  const uint64_t angles = std::bit_cast<uint64_t>(start) * 3 + std::bit_cast<uint64_t>(sweep);
  CircleArc& arc = known[((angles * 0x9E3779B97F4A7C15 >> 32) + count) % known.size()];
  if (arc.steps != count || arc.start != start || arc.sweep != sweep) {
    arc = {start, sweep, count, std::move(arc.points)};
    arc.find_points();
  }
  return arc.points;
}

Box Arc::bounds() const {
  const auto& [a, b, c, d, x, y] = from_circle;
  const double across = std::sqrt(a * a + c * c);
  const double down = std::sqrt(b * b + d * d);
  return {x - across, y - down, x + across, y + down};
}

}  // namespace hazumi
