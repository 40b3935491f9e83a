#pragma once

#include <map>

#include "sim/load/map/map.hpp"

namespace hazumi {

struct Spawn {
  std::string name;
  const MapObject* object;
  Box box;  ///< in the world; a point's has no size
};

/// The objects of a map at which an actor can start, by their names and their types.
class Spawns {
 public:
  explicit Spawns(const Map& map);

  /// The first of this name in any letter case, or an error that suggests the nearest.
  const Spawn& find(const std::string& name) const;

  /// The one that the usual conventions mean for the player, or null.
  const Spawn* usual() const { return usual_ ? &*usual_ : nullptr; }

  /// That, or else one that is called a spawn or a start and not an enemy's, or a player; or null.
  const Spawn* likely(const std::string& actor) const;

 private:
  const Map& map_;
  std::map<std::string, Spawn> by_name_;
  std::optional<Spawn> usual_;
};

/// The bounds of every object that has this name or type, in any letter case. Throws if there is
/// none, or no map.
std::vector<Box> boxes_named(const Map* map, const std::string& name);

}  // namespace hazumi
