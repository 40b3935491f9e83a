#pragma once

#include "sim/core/content.hpp"
#include "sim/core/params.hpp"

namespace hazumi {

/// Puts the camera on the actor that it follows, or else with the middle of the view at `centre`.
void start_camera(World& world, const Params& params, const Content& content, Vec2 centre);

/// A live tick of following.
void follow(World& world, const Params& params, const Content& content);

/// Any tick of shaking, frozen or not.
void shake(World& world, const ShakeParams& params);

}  // namespace hazumi
