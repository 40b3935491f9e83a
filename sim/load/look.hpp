#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "sim/base/color.hpp"
#include "sim/load/sheet.hpp"

/// What a scene looks like, as geometry and references to image files: no pixels.
namespace hazumi {

struct ActorLook {
  std::shared_ptr<const Sheet> sheet;  ///< null for a ball
  std::optional<Vec2> feet;            ///< overrides each cell's own
  double scale = 1;
};

struct ImageLayer {
  std::shared_ptr<const ImageFile> image;
  double scale = 1;
  bool repeat_x = false;
  bool repeat_y = false;
};

/// The level's own tiles, drawn without art.
struct PlainTiles {};

/// A sheet of scenery. It moves with the camera by `parallax`, where 1 is as the world does and 0
/// is not at all.
struct Layer {
  std::variant<ImageLayer, PlainTiles> content;
  Vec2 offset;
  Vec2 parallax{1, 1};
  Color tint = colors::white;
};

struct Look {
  std::vector<ActorLook> actors;
  std::vector<Layer> layers;  ///< from back to front, all behind the actors
};

}  // namespace hazumi
