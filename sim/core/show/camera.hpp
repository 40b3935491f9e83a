#pragma once

#include "sim/core/show/show.hpp"

namespace hazumi {

/// Puts the camera on the actor that it follows, or else where the scene says. The poses come
/// first.
void start_camera(Show& show, const State& state, const Rules& rules);

/// A live tick of following.
void follow(Show& show, const State& state, const Rules& rules);

/// Any tick of shaking, frozen or not.
void shake(Camera& camera, const State& state, const ShakeParams& params);

}  // namespace hazumi
