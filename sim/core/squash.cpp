#include "sim/core/squash.hpp"

#include <algorithm>
#include <cmath>

namespace hazumi {
namespace {

double flattened(const Actor& actor, const SquashParams& params) {
  return 1 - std::min(1.0, actor.impact / params.full_speed) * params.depth;
}

double stretch(const Actor& actor, const SquashParams& params) {
  return std::min(params.stretch_max, std::abs(actor.vy) / params.stretch_speed);
}

/// Events set the shape at once, and between them it eases toward what the speed asks for.
void squash_eased(Actor& actor, const SquashParams& params) {
  double& state = actor.pose.squash;
  if (actor.events.has(Event::land)) {
    state = flattened(actor, params);
  } else if (actor.events.has(Event::jump) && params.launch > 0) {
    state = 1 + params.launch;
  } else {
    const double target = actor.on_ground ? 1 : 1 + stretch(actor, params);
    state += (target - state) * params.recovery;
    if (std::abs(target - state) <= 1e-9) state = target;
  }
  actor.pose.scale_y = state;
}

/// The well-known canvas recipe, flaws included: the state only nears 1, so after the first
/// landing there is no more stretch.
void squash_classic(Actor& actor, const SquashParams& params) {
  double& state = actor.pose.squash;
  if (actor.on_ground) state = flattened(actor, params);
  state += (1 - state) * params.recovery;
  actor.pose.scale_y = state >= 1 ? state + stretch(actor, params) : state;
}

}  // namespace

void squash_and_stretch(Actor& actor, const SquashParams& params) {
  if (params.style == SquashStyle::eased) {
    squash_eased(actor, params);
  } else {
    squash_classic(actor, params);
  }
}

}  // namespace hazumi
