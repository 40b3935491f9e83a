#include "raster/output/scene_film.hpp"

#include <fmt/core.h>

#include "raster/stage/scene_playback.hpp"

namespace hazumi {
namespace {

View view_of(const SceneParams& scene, const Framing& framing) {
  const Rect canvas{0, 0, scene.width, scene.height};
  const Rect crop = framing.crop.value_or(canvas);
  if (intersection(crop, canvas) != crop) {
    throw Error(fmt::format("--crop {},{},{},{} reaches outside the {}x{} canvas", crop.left,
                            crop.top, crop.width(), crop.height(), scene.width, scene.height));
  }
  limits::check_image(int64_t{framing.scale} * crop.width(),
                      int64_t{framing.scale} * crop.height());
  return {crop, framing.scale};
}

}  // namespace

Film film_of(const Scene& scene, const Framing& framing, Art& art) {
  const SceneParams& params = scene.params().scene;
  const View view = view_of(params, framing);
  return {view.output().width(), view.output().height(), params.background, params.fps,
          [&scene, view, &art] { return std::make_unique<ScenePlayback>(scene, view, art); }};
}

}  // namespace hazumi
