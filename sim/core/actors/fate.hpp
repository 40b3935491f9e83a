#pragma once

#include "sim/core/params.hpp"
#include "sim/core/state/actor.hpp"
#include "sim/core/terrain/terrain.hpp"

namespace hazumi {

/// Leaving the level, by a fall or by dying, and reaching its goal.

/// `how` is Event::fell or Event::died.
void take_out(Actor& actor, Event how, const ActorParams& params);

/// Raises `died` in a hazard, and `goal` on first reaching one. `from` is where the actor began
/// this tick, so that no speed takes it through either unnoticed.
void meet_zones(Actor& actor, Vec2 from, const ActorParams& params, const Zones& zones);

}  // namespace hazumi
