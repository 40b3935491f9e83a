#pragma once

#include <optional>

#include "raster/output/film.hpp"
#include "raster/stage/art.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

/// How a scene is shown.
struct Framing {
  std::optional<Rect> crop;
  int scale = 1;
};

/// The scene and the art must outlive the film.
Film film_of(const Scene& scene, const Framing& framing, Art& art);

}  // namespace hazumi
