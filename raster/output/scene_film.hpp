#pragma once

#include <optional>
#include <string>
#include <vector>

#include "raster/output/film.hpp"
#include "raster/stage/art.hpp"
#include "raster/stage/overlays.hpp"
#include "sim/run/game.hpp"

namespace hazumi {

/// How scenes are shown.
struct Framing {
  std::optional<int> length;  ///< in ticks; by default, the scene's own
  std::optional<Rect> crop;
  int scale = 1;
  Flags<Overlay> overlays;
  std::string caption;
  std::optional<std::string> clip;  ///< show only this clip, as in "player.walk"
  std::optional<int> columns;       ///< of a grid of several scenes
};

struct CaptionedScene {
  Scene scene;
  std::string caption;
};

/// The scenes side by side. It decodes their images, so that a damaged one is found before
/// anything is written. The game and the art must outlive the film.
Film film_of(const Game& game, std::vector<CaptionedScene> scenes, const Framing& framing, Art& art,
             Warnings& warnings);

}  // namespace hazumi
