#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sim/core/clip.hpp"
#include "sim/core/level.hpp"
#include "sim/core/timeline.hpp"
#include "sim/core/tree.hpp"

namespace hazumi {

struct ActorContent {
  std::shared_ptr<const Timeline> timeline;  ///< null where there is none
  Tree tree;                                 ///< without nodes where there is none
  std::vector<Clip> clips;                   ///< empty for a ball
  std::optional<Vec2> spawn;                 ///< where a map puts the bottom middle of its body
};

/// What a tick reads besides the parameters: built once at load, then shared and never changed.
struct Content {
  std::vector<ActorContent> actors;
  std::shared_ptr<const Level> level;  ///< null without tiles or a map
  std::optional<size_t> followed;      ///< by the camera
  bool has_trees = false;
  bool trees_read_poses = false;
};

}  // namespace hazumi
