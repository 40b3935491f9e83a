#pragma once

#include "sim/core/content.hpp"
#include "sim/core/params.hpp"
#include "sim/core/world.hpp"

namespace hazumi {

enum class Detail : uint8_t {
  heights,  ///< as `motion`, but lanes may leave x and vx behind
  motion,   ///< only what decides where actors go, which is all that most metrics need
  poses,    ///< also squash, animation and the camera
};

/// Advances the world by one tick. It allocates nothing, and reads nothing but its arguments.
void step(World& world, const Params& params, const Content& content, Detail detail);

}  // namespace hazumi
