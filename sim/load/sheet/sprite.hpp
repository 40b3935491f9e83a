#pragma once

#include "sim/load/look.hpp"
#include "sim/load/settings.hpp"

namespace hazumi {

/// A platformer's sheet: the user's own, or the built-in art.
ActorLook load_sprite(const Settings& settings, const ActorSource& actor, FileCache& files);

}  // namespace hazumi
