#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sim/load/sheet.hpp"

/// What a scene looks like, as geometry and references to image files: no pixels.
namespace hazumi {

struct ActorLook {
  std::shared_ptr<const Sheet> sheet;  ///< null for a ball
  std::optional<Vec2> feet;            ///< overrides each cell's own
  double scale = 1;
};

struct Look {
  std::vector<ActorLook> actors;
};

}  // namespace hazumi
