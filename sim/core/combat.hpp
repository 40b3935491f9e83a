#pragma once

#include <optional>

#include "sim/core/params.hpp"
#include "sim/core/world.hpp"

namespace hazumi {

/// Starts a swing if attack has just gone down, and carries on one that is under way.
void swing(Actor& actor, Buttons buttons, const AttackParams& params);

/// Where the actor's hit box is, if it is open on this tick.
std::optional<Box> hit_box(const Actor& actor, const PlatformerParams& params);

/// Sizes the world's memory for hits.
void prepare_combat(World& world, const Params& params);

/// Each open hit box strikes the actors in it that this swing has not yet struck.
void resolve_hits(World& world, const Params& params);

}  // namespace hazumi
