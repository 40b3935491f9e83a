#pragma once

#include <memory>
#include <optional>

#include "sim/guest/guest.hpp"
#include "sim/run/games/recipe.hpp"

namespace hazumi {

/// One process of a scene's program, and its room if it has one.
class Instance {
 public:
  /// Starts it with this variant's files. The recipe must outlive it.
  Instance(const Recipe& recipe, const Scene& scene, const Launch& launch);

  Guest& guest() { return *guest_; }

  /// Whether it is as it would be, had it been started for this variant.
  bool suits(const Scene& scene) const;

  /// Makes the room ready for a reset that is not its first.
  void refurnish(const Scene& scene);

 private:
  std::vector<Room::File> files_for(const Scene& scene) const;

  const Recipe& recipe_;
  std::vector<Room::File> files_;
  std::optional<Room> room_;
  std::optional<Guest> guest_;
};

}  // namespace hazumi
