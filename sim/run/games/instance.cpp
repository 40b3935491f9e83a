#include "sim/run/games/instance.hpp"

#include "sim/base/ranges.hpp"

namespace hazumi {

Instance::Instance(const Recipe& recipe, const Scene& scene, const Launch& launch)
    : recipe_(recipe) {
  if (recipe.furnish) {
    recipe.furnish(room_.emplace());
    refurnish(scene);
  }
  guest_.emplace(room_ ? recipe.invocation.in(*room_) : recipe.invocation, recipe.prologue, launch);
}

std::vector<Room::File> Instance::files_for(const Scene& scene) const {
  return recipe_.variant_files ? recipe_.variant_files(scene) : std::vector<Room::File>{};
}

bool Instance::suits(const Scene& scene) const { return files_ == files_for(scene); }

void Instance::refurnish(const Scene& scene) {
  if (!room_) return;
  room_->forget_saves();
  const std::vector<Room::File> before = std::exchange(files_, files_for(scene));
  for (const Room::File& file : files_) {
    if (!contains(before, file)) room_->put(file);
  }
}

}  // namespace hazumi
