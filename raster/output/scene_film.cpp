#include "raster/output/scene_film.hpp"

#include <numeric>

#include <fmt/format.h>

#include "raster/stage/clip_playback.hpp"
#include "raster/stage/game_playback.hpp"
#include "raster/stage/montage.hpp"

namespace hazumi {
namespace {

/// One scene, and how and where it is shown.
struct Shot {
  Scene scene;
  std::optional<ClipChoice> clip;
  View view;
  Label caption;
};

Rect checked_crop(const SceneParams& scene, const std::optional<Rect>& wanted) {
  const Rect canvas{0, 0, scene.width, scene.height};
  const Rect crop = wanted.value_or(canvas);
  if (intersection(crop, canvas) != crop) {
    throw Error(fmt::format("--crop {},{},{},{} reaches outside the {}x{} canvas", crop.left,
                            crop.top, crop.width(), crop.height(), scene.width, scene.height));
  }
  return crop;
}

/// A game that makes its own pictures decides their size.
void fit_to_game(Scene& scene, const Game& game, const Framing& framing, Warnings& warnings) {
  const About& about = game.about();
  const bool marks_actors =
      framing.overlays.without(Flags<Overlay>::of(Overlay::keys, Overlay::state, Overlay::ground))
          .any();
  if (!about.has_world && about.actors.empty() && !framing.clip &&
      (about.canvas.empty() || marks_actors)) {
    throw Error(fmt::format("there is nobody to {}: the game has no columns NAME.x and NAME.y",
                            about.canvas.empty() ? "draw" : "overlay"),
                remedy_for(game, "player.x and player.y"));
  }
  if (about.canvas.empty()) return;
  SceneParams& canvas = scene.settings.params.scene;
  const Place given = scene.settings.place_of({"scene.width", "scene.height"});
  if (!given.file.empty() && scene.settings.sources.game.web.empty() &&
      about.canvas != Rect{0, 0, canvas.width, canvas.height}) {
    warnings.push_back({given,
                        fmt::format("the game's own pictures are {}x{}, and that is the size drawn",
                                    about.canvas.width(), about.canvas.height()),
                        "--crop and --scale change it"});
  }
  if (about.background && !scene.settings.places.contains("scene.background")) {
    canvas.background = *about.background;
  }
  scene.asked_size = scene.window();
  canvas.width = about.canvas.width();
  canvas.height = about.canvas.height();
}

Shot frame_scene(Scene scene, const Framing& framing, Art& art) {
  art.decode_all(*scene.look);
  Shot shot{std::move(scene)};
  if (framing.clip) shot.clip = find_clip(shot.scene, *framing.clip);
  const Rect crop = shot.clip && !framing.crop
                        ? clip_bounds(shot.scene, *shot.clip, art)
                        : checked_crop(shot.scene.params().scene, framing.crop);
  limits::check_image(int64_t{framing.scale} * crop.width(),
                      int64_t{framing.scale} * crop.height());
  shot.view = {crop, framing.scale};
  return shot;
}

/// Gives each shot its cell of the grid, and the film its size, length and background.
Film lay_out(std::vector<Shot>& shots, const Framing& framing) {
  const SceneParams& first = shots.front().scene.params().scene;
  Film film{.background = first.background, .fps = first.fps, .length = framing.length.value_or(0)};
  Rect cell;
  for (const Shot& shot : shots) {
    const SceneParams& params = shot.scene.params().scene;
    if (params.fps != film.fps) throw Error("scenes in one grid must have the same scene.fps");
    if (params.background != film.background && (params.background.a < 255 || !film.opaque())) {
      film.background = colors::transparent;
    }
    if (!framing.length) {  // clips side by side go on until they all end together
      const int64_t length = shot.clip
                                 ? std::lcm<int64_t>(std::max(film.length, 1), shot.clip->ticks)
                                 : std::max(film.length, natural_length(shot.scene));
      limits::ticks.check(length);
      film.length = static_cast<int>(length);
    }
    cell = enclosing(cell, shot.view.output());
  }
  const int64_t columns = std::min<int64_t>(framing.columns.value_or(1), std::ssize(shots));
  const int64_t rows = (std::ssize(shots) + columns - 1) / columns;
  limits::check_image(columns * cell.width(), rows * cell.height());
  film.width = static_cast<int>(columns * cell.width());
  film.height = static_cast<int>(rows * cell.height());
  for (int i = 0; i < std::ssize(shots); ++i) {
    shots[i].view.left = static_cast<int>(i % columns * cell.width());
    shots[i].view.top = static_cast<int>(i / columns * cell.height());
  }
  return film;
}

}  // namespace

Film film_of(const Game& game, std::vector<CaptionedScene> scenes, const Framing& framing, Art& art,
             Warnings& warnings) {
  if (framing.overlays.has(Overlay::keys) && game.about().has_world &&
      !driven_actor(scenes.front().scene.settings)) {
    warnings.push_back({{}, "the keys overlay has nothing to show: no actor takes a timeline"});
  }
  const auto shots = std::make_shared<std::vector<Shot>>();
  for (CaptionedScene& each : scenes) {
    fit_to_game(each.scene, *game.another(each.scene), framing, warnings);
    shots->push_back(frame_scene(std::move(each.scene), framing, art));
  }
  Film film = lay_out(*shots, framing);

  // The film's caption goes at the top, unless the scenes have their own there.
  const bool captioned = !scenes.front().caption.empty();
  for (size_t i = 0; i < scenes.size(); ++i) {
    Shot& shot = (*shots)[i];
    shot.caption =
        make_caption(captioned ? scenes[i].caption : framing.caption, shot.view.output(), warnings);
  }
  const Label footer =
      make_caption(captioned ? framing.caption : "", {0, 0, film.width, film.height}, warnings);

  film.play = [shots, footer, &game, &art,
               overlays = framing.overlays](std::optional<Ticks> strobe) {
    std::vector<Montage::Panel> panels;
    for (const Shot& shot : *shots) {
      panels.push_back(
          {nullptr, shot.view.output(), shot.scene.params().scene.background, shot.caption});
      if (shot.clip) {
        panels.back().playback =
            std::make_unique<ClipPlayback>(shot.scene, *shot.clip, shot.view, art);
      } else {
        panels.back().playback =
            std::make_unique<GamePlayback>(game, shot.scene, shot.view, art, overlays, strobe);
      }
    }
    return std::make_unique<Montage>(std::move(panels), footer);
  };
  return film;
}

}  // namespace hazumi
