#pragma once

#include <optional>
#include <string>
#include <vector>

#include "raster/output/film.hpp"
#include "raster/stage/art.hpp"
#include "raster/stage/overlays.hpp"
#include "sim/run/game.hpp"

namespace hazumi {

/// Text that shows from one tick to another.
struct Note {
  int from = 1;
  int to = 1;
  std::string text;
};

/// How scenes are shown.
struct Framing {
  std::optional<int> length;  ///< in ticks; by default, the scene's own
  std::optional<Rect> crop;
  int scale = 1;
  Flags<Overlay> overlays;
  std::string caption;
  std::vector<std::string> labels;
  std::vector<Note> notes;
  std::vector<FontFile> fonts;
  std::optional<double> text_size;
  std::vector<std::string> graph;   ///< the columns to plot under the picture
  std::optional<std::string> clip;  ///< show only this clip, as in "player.walk"
  std::optional<int> columns;       ///< of a grid of several scenes
};

/// One variant of a figure.
struct LabelledScene {
  Scene scene;
  std::string label;  ///< which may have fields
  Fields fields;
  std::string name;  ///< in a legend
};

/// The scenes side by side. It decodes their images, so that a damaged one is found before
/// anything is written. The game and the art must outlive the film.
Film film_of(const Game& game, const std::vector<LabelledScene>& scenes, const Framing& framing,
             Art& art, Warnings& warnings);

/// Gives the scene the size and the background of the game's own pictures, if it makes any. Throws
/// if the game cannot be shown as it is framed.
void fit_to_game(Scene& scene, const Game& game, const Framing& framing, Warnings& warnings);

}  // namespace hazumi
