#pragma once

#include <memory>
#include <vector>

#include "sim/core/clip.hpp"
#include "sim/core/timeline.hpp"

namespace hazumi {

struct ActorContent {
  std::shared_ptr<const Timeline> timeline;  ///< null where nothing is ever held
  std::vector<Clip> clips;                   ///< empty for a ball
};

/// What a tick reads besides the parameters: built once at load, then shared and never changed.
struct Content {
  std::vector<ActorContent> actors;
};

}  // namespace hazumi
