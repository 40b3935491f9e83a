#pragma once

#include "sim/core/params.hpp"
#include "sim/core/show/show.hpp"
#include "sim/core/state/body.hpp"
#include "sim/core/terrain/terrain.hpp"

namespace hazumi {

/// Where an actor is drawn, when its height is scaled by `scale_y`.
Vec2 drawn_position(const Body& body, double scale_y, const ActorParams& params,
                    const Terrain& terrain);

/// Lowers a pose on to a slope, over which its body stands on one corner, and keeps one that rides
/// a platform from wobbling against it.
void meet_ground(Pose& pose, const State& state, const Rules& rules, size_t index);

/// Whether it is drawn on whole pixels.
bool is_snapped(const ActorParams& params);

}  // namespace hazumi
