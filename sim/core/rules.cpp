#include "sim/core/rules.hpp"

namespace hazumi {

Rules::Rules(const Params& numbers, const Content& built)
    : params(numbers),
      content(built),
      terrain{.walls = params.level.walls,
              .right_wall = static_cast<double>(params.scene.width),
              .level = content.level.get(),
              .zones = content.zones.get(),
              .has_slopes = content.level && content.level->has_slopes()} {
  if (params.level.floor) terrain.floor = params.level.floor->resolve(params.scene.height);
  if (terrain.level != nullptr) {
    terrain.left_wall = terrain.level->bounds()->left;
    terrain.right_wall = terrain.level->bounds()->right;
  }
}

}  // namespace hazumi
