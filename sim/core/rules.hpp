#pragma once

#include "sim/core/content.hpp"
#include "sim/core/params.hpp"
#include "sim/core/terrain/terrain.hpp"

namespace hazumi {

/// All that a tick reads and never changes. What it refers to must outlive it.
struct Rules {
  Rules(const Params& numbers, const Content& built);

  const Params& params;
  const Content& content;
  Terrain terrain;
};

}  // namespace hazumi
