#pragma once

#include <optional>

#include "sim/core/params.hpp"
#include "sim/core/state/actor.hpp"

namespace hazumi {

/// Starts a swing if attack has just gone down, and carries on one that is under way.
void swing(Body& body, Platformer& self, Buttons buttons, const AttackParams& params);

inline bool is_swinging(const Actor& actor) {
  const auto* self = std::get_if<Platformer>(&actor.kind);
  return self != nullptr && self->swing > 0;
}

/// Where the actor's hit box is, if it has one that is open on this tick.
std::optional<Box> hit_box(const Actor& actor, const ActorParams& params);

}  // namespace hazumi
