#pragma once

#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "sim/load/map/map.hpp"
#include "sim/load/sheet/sheet.hpp"

/// What a scene looks like, as geometry and references to image files: no pixels.
namespace hazumi {

struct ActorLook {
  std::shared_ptr<const Sheet> sheet;  ///< only for a platformer that is not a plain box
  std::optional<Vec2> feet;            ///< overrides each cell's own
  double scale = 1;
  bool faces_left = false;
  bool stacks_layers = false;  ///< it names no cell by number, so each is drawn with those over it
  const MapObject* object = nullptr;  ///< whose tile a platform shows
  std::optional<Color> fill;          ///< of a plain box whose actor has no colour of its own
};

struct Backdrop {
  ImageLayer image;
  Placement placement;
};

/// From back to front.
struct Look {
  bool graph_paper = false;  ///< to show movement where there is no scenery
  std::vector<Backdrop> backdrops;
  std::shared_ptr<const Map> map;       ///< without one, any tiles are drawn plain
  std::set<const MapObject*> replaced;  ///< by the actors that spawn at them
  std::vector<ActorLook> actors;
};

}  // namespace hazumi
