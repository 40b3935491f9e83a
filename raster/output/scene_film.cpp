#include "raster/output/scene_film.hpp"

#include <numeric>

#include <fmt/format.h>

#include "raster/stage/clip_frames.hpp"
#include "raster/stage/game_frames.hpp"
#include "raster/stage/montage.hpp"
#include "sim/run/cue.hpp"

namespace hazumi {
namespace {

/// One scene, and how and where it is shown.
struct Shot {
  Scene scene;
  std::optional<ClipChoice> clip;
  View view;
  int length = 0;  ///< its own
  Watchlist watched;
  std::vector<Caption> captions;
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
                                 : std::max(film.length, shot.length);
      limits::ticks.check(length);
      film.length = static_cast<int>(length);
    }
    cell = enclosing(cell, shot.view.output());
  }
  const int64_t columns = std::min<int64_t>(framing.columns.value_or(1), std::ssize(shots));
  const int64_t rows = (std::ssize(shots) + columns - 1) / columns;
  film.draw_at(columns * cell.width(), rows * cell.height());
  film.scale = framing.scale;
  film.text_zoom = text_zoom(cell);
  for (int i = 0; i < std::ssize(shots); ++i) {
    shots[i].view.left = static_cast<int>(i % columns * cell.width());
    shots[i].view.top = static_cast<int>(i / columns * cell.height());
  }
  return film;
}

/// The film's caption goes at the top, unless there are panels or a label there. A note is shown
/// once, unless it has fields.
void add_captions(std::vector<Shot>& shots, size_t index, const LabelledScene& variant,
                  const Game& game, const Framing& framing, const Film& film) {
  Shot& shot = shots[index];
  const Rect panel = shot.view.output();
  const auto add = [&](Caption caption) {
    if (caption.text().is_live() && shot.clip) {
      throw Error("--clip plays no game, so its text can have no {COLUMN}");
    }
    film.lettering->expect(caption.text().fixed_part());
    shot.captions.push_back(std::move(caption));
  };
  const auto live = [&](const char* flag, const std::string& text) {
    return blaming(flag_place(flag, text),
                   [&] { return LiveText(text, variant.fields, game, shot.watched); });
  };
  if (!variant.label.empty()) add({live("--label", variant.label), Caption::Style::header, panel});
  if (index == 0 && !framing.caption.empty()) {
    const bool is_alone = variant.label.empty() && shots.size() == 1;
    add({LiveText::plain(framing.caption),
         is_alone ? Caption::Style::header : Caption::Style::footer, film.drawn});
  }
  for (const auto& [from, to, text] : framing.notes) {
    const bool has_fields = text.find('{') != std::string::npos;
    if (has_fields || index == 0) {
      add({live("--note", text), Caption::Style::note, has_fields ? panel : film.drawn, from, to});
    }
  }
}

}  // namespace

void fit_to_game(Scene& scene, const Game& game, const Framing& framing, Warnings& warnings) {
  const About& about = game.about();
  if (framing.overlays.has(Overlay::shapes) && !about.has_shapes) {
    throw Error("--overlay shapes is for the collision shapes of a Godot game",
                "the overlays body and ground show those that hazumi knows of");
  }
  const auto of_the_whole =
      Flags<Overlay>::of(Overlay::keys, Overlay::state, Overlay::ground, Overlay::shapes);
  const bool marks_actors = framing.overlays.without(of_the_whole).any();
  if (!about.has_world && about.actors.empty() && !framing.clip &&
      (about.canvas.empty() || marks_actors)) {
    throw Error(fmt::format("there is nobody to {}: the game has no columns NAME.x and NAME.y",
                            about.canvas.empty() ? "draw" : "overlay"),
                remedy_for(game, "player.x and player.y"));
  }
  if (about.canvas.empty()) return;
  SceneParams& canvas = scene.settings.params.scene;
  const Place given = scene.settings.place_of({"scene.width", "scene.height"});
  if (!given.file.empty() && !about.takes_window &&
      about.canvas != Rect{0, 0, canvas.width, canvas.height}) {
    warnings.push_back({given,
                        fmt::format("the game's own pictures are {}x{}, and that is the size drawn",
                                    about.canvas.width(), about.canvas.height()),
                        "--crop and --scale change it"});
  }
  if (about.background && !has_background(scene)) {
    canvas.background = *about.background;
  }
  scene.asked_size = scene.window();
  canvas.width = about.canvas.width();
  canvas.height = about.canvas.height();
}

Film film_of(const Game& game, const std::vector<LabelledScene>& scenes, const Framing& framing,
             Art& art, Warnings& warnings) {
  if (framing.overlays.has(Overlay::keys) && game.about().has_world &&
      !driven_actor(scenes.front().scene.settings)) {
    warnings.push_back({{}, "the keys overlay has nothing to show: no actor takes a timeline"});
  }
  const auto shots = std::make_shared<std::vector<Shot>>();

  for (const LabelledScene& each : scenes) {
    Scene scene = each.scene;
    fit_to_game(scene, *game.another(each.scene), framing, warnings);
    shots->push_back(frame_scene(std::move(scene), framing, art));
    if (!framing.length && !framing.clip) {
      shots->back().length = run_length(game, each.scene, warnings);
    }
  }
  Film film = lay_out(*shots, framing);
  film.runs_guest = !game.about().is_trusted;
  film.may_restart = game.about().may_step_aside;
  film.lettering =
      std::make_shared<Lettering>(framing.fonts, scenes.front().scene.fonts, framing.text_size);
  for (size_t i = 0; i < scenes.size(); ++i) {
    add_captions(*shots, i, scenes[i], game, framing, film);
  }
  film.lettering->take_warnings(warnings);

  film.play = [shots, lettering = film.lettering, &game, &art,
               overlays = framing.overlays](const std::optional<Strobe>& strobe) {
    std::vector<Montage::Panel> panels;
    for (const Shot& shot : *shots) {
      panels.push_back(
          {nullptr, shot.view.output(), shot.scene.params().scene.background, shot.captions});
      if (shot.clip) {
        panels.back().frames = std::make_unique<ClipFrames>(shot.scene, *shot.clip, shot.view, art);
      } else {
        panels.back().frames = std::make_unique<GameFrames>(game, shot.scene, shot.watched,
                                                            shot.view, art, overlays, strobe);
      }
    }
    return std::make_unique<Montage>(std::move(panels), *lettering);
  };
  return film;
}

}  // namespace hazumi
