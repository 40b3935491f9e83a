#include "sim/core/actors/platform.hpp"

#include <algorithm>

namespace hazumi {

void move(Body& body, Platform& self, const PlatformParams& params, const Terrain& /*terrain*/) {
  const int points = static_cast<int>(params.path.size() / 2);
  if (points == 0) return;
  const int legs = params.loops ? points + 1 : 2 * points;
  const auto start_of = [&](int leg) {
    const int point = leg <= points ? leg : legs - leg;
    return point == 0 ? Vec2{} : Vec2{params.path[2 * point - 2], params.path[2 * point - 1]};
  };
  const Vec2 from = start_of(self.leg);
  const Vec2 to = start_of(self.leg + 1);
  const double gone = std::max(0, ++self.ticks - params.wait) * params.speed;
  const bool arrives = self.ticks > params.wait && gone >= length(to - from);
  const Vec2 at = self.home + (arrives ? to : from + unit(to - from) * gone);
  if (arrives) self = {self.home, (self.leg + 1) % legs};
  body.vx = at.x - body.x;
  body.vy = at.y - body.y;
  body.x = at.x;
  body.y = at.y;
}

}  // namespace hazumi
