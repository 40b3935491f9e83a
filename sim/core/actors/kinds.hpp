#pragma once

#include "sim/core/actors/ball.hpp"
#include "sim/core/actors/platform.hpp"
#include "sim/core/actors/platformer.hpp"

namespace hazumi {

/// A kind of actor is a struct of parameters, a struct of state, and these functions on them:
///
///   extents_of   the size of its body
///   at_start     its state at tick 0
///   move         a live tick
///   take_blow    what a hit does to it, besides throwing its body
///   fall_out     what leaving the level does to it
///   come_back    what it keeps of its old state when it respawns
///   heading_of   which way it is going, for the camera to look ahead
///
/// Kinds are only ever told apart by visiting, so a new one does not compile until each place has
/// an answer for it.

/// Calls `visit(state, params)` with the two structs of the actor's kind.
template <class SomeActor, class Visit>
decltype(auto) visit_kind(SomeActor& actor, const ActorParams& params, const Visit& visit) {
  return std::visit(
      [&](const auto& tuning) {
        using Kind = decltype(at_start(tuning, actor.body, {}));
        return visit(std::get<Kind>(actor.kind), tuning);
      },
      params.kind);
}

inline Extents extents_of(const ActorParams& params) {
  return std::visit([](const auto& kind) { return extents_of(kind); }, params.kind);
}

inline double heading_of(const Actor& actor) {
  return std::visit([&](const auto& self) { return heading_of(actor.body, self); }, actor.kind);
}

inline Box box_of(const Actor& actor, const ActorParams& params) {
  return box_at(actor.body.position(), extents_of(params));
}

}  // namespace hazumi
