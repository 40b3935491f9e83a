#include "sim/core/actors/fate.hpp"

#include <algorithm>
#include <cmath>

#include "sim/core/actors/kinds.hpp"

namespace hazumi {

[[gnu::noinline]] void take_out(Actor& actor, Event how, const ActorParams& params) {
  actor.body.events.add(how);
  actor.body.fallen = true;
  actor.body.vx = actor.body.vy = 0;
  actor.fate.dead = how == Event::died;
  actor.fate.away = params.respawn;
  std::visit([](auto& self) { fall_out(self); }, actor.kind);
}

[[gnu::noinline]] void meet_zones(Actor& actor, Vec2 from, const ActorParams& params,
                                  const Zones& zones) {
  const Extents extents = extents_of(params);
  const Vec2 to = actor.body.position();
  const double bodies = std::max(std::abs(to.x - from.x) / (2 * extents.side),
                                 std::abs(to.y - from.y) / (extents.above + extents.below));
  const int looks = 1 + static_cast<int>(std::min(bodies, 1e5));
  for (int look = 1; look <= looks; ++look) {
    const Vec2 at = mix(from, to, 1.0 * look / looks);
    if (piece_at(zones.hazard, at, extents)) return take_out(actor, Event::died, params);
    if (actor.fate.arrived || !piece_at(zones.goal, at, extents)) continue;
    actor.fate.arrived = true;
    actor.body.events.add(Event::goal);
  }
}

}  // namespace hazumi
