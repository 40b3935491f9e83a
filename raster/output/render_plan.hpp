#pragma once

#include "raster/output/render.hpp"
#include "raster/output/scene_film.hpp"
#include "sim/run/variants.hpp"

namespace hazumi {

/// What `render` is to write for a scene's variants: one grid of them all, or files for each, named
/// by `{run}` or `{KEY}`. A scene that does not vary is one variant.
class RenderPlan {
 public:
  /// Checks every render, and writes nothing.
  RenderPlan(const Game& game, const Variants& variants, Framing framing, RenderRequest request,
             Warnings& warnings);

  /// Returns a line about each output.
  std::vector<std::string> write(int jobs, const Progress& progress, Warnings& warnings);

 private:
  void for_each_render(const std::function<void(const Render&)>& visit, Warnings& warnings);
  Render render_of(std::vector<CaptionedScene> scenes, const RenderRequest& request,
                   Warnings& warnings);
  std::string name_for(std::string path, int64_t run) const;
  std::string caption_for(int64_t run) const;

  const Game& game_;
  const Variants& variants_;
  Framing framing_;
  RenderRequest request_;
  Art art_;
};

}  // namespace hazumi
