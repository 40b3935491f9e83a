#include "raster/stage/game_playback.hpp"

#include <limits>

#include <fmt/format.h>

#include "raster/stage/particles.hpp"
#include "raster/stage/scenery.hpp"
#include "sim/base/ranges.hpp"

namespace hazumi {

GamePlayback::GamePlayback(const Game& game, const Scene& scene, const View& view, Art& art,
                           Flags<Overlay> overlays, std::optional<Ticks> strobe)
    : game_(game.another(scene)),
      playthrough_(*game_, cast(scene), true),
      scene_(puppets_ ? puppets_->scene() : scene),
      view_(view),
      art_(art),
      overlays_(scene_, overlays, puppets_.has_value()),
      strobe_(strobe) {
  if (strobe && !game_->about().canvas.empty()) {
    throw Error("--strobe lays actors over each other, and this game sends whole pictures",
                "--overlay trail shows the path, and --sheet the poses");
  }
  if (strobe) limits::strobe_poses.check(strobe->count() * std::ssize(scene_.params().actors));
  const Rows& start = playthrough_.restart(scene);
  if (puppets_) puppets_->see(start, 0);
}

Watchlist GamePlayback::cast(const Scene& scene) {
  Watchlist watched;
  if (!game_->about().has_world) puppets_.emplace(*game_, scene, watched);
  return watched;
}

void GamePlayback::step() {
  if (strobe_ && strobe_->contains(playthrough_.tick())) {
    for (size_t i = 0; i < scene_.params().actors.size(); ++i) {
      ghosts_.push_back(figure_of(world(), i));
    }
  }
  const Rows& rows = playthrough_.advance(playthrough_.tick() + 1);
  if (puppets_) puppets_->see(rows, 0);
  overlays_.observe(world());
  if (puppets_ || scene_.content->steered.empty() || !mishap_.empty()) return;
  const size_t player = scene_.content->steered.front();
  if (const Actor& actor = world().state.actors[player]; actor.body.fallen) {
    mishap_ = fmt::format("{} {} at tick {}", scene_.actor_name(player),
                          actor.fate.dead ? "died" : "fell out of the level", playthrough_.tick());
  }
}

void GamePlayback::finish(Warnings& warnings) {
  game_->finish();
  if (!mishap_.empty() && !contains(warnings, mishap_, &Warning::message)) {
    warnings.push_back({{}, mishap_});
  }
}

double GamePlayback::impact() const {
  const World now = world();
  double hardest = 0;
  for (size_t i = 0; i < now.state.actors.size(); ++i) {
    const Events events = now.events_of(i);
    if (events.has(Event::hit)) return std::numeric_limits<double>::infinity();
    if (events.has(Event::land)) hardest = std::max(hardest, now.state.actors[i].body.impact);
  }
  return hardest;
}

void GamePlayback::stage(DisplayList& list) {
  const World now = world();
  const bool is_posed = game_->about().canvas.empty();
  const Painter painter(list, view_, now.show.camera.corner + now.show.camera.shake);
  const auto paint_actors = [&](bool platforms) {
    for (size_t i = 0; i < now.state.actors.size(); ++i) {
      if (std::holds_alternative<Platform>(now.state.actors[i].kind) == platforms) {
        paint_actor(painter, scene_, i, figure_of(now, i), art_);
      }
    }
  };
  if (is_posed) {
    paint_scenery(list, view_, scene_, now, art_);
    paint_actors(true);  // they are ground, which an overlay must be able to cover
  } else {
    own_picture_.paint(list, view_, game_->picture().pixels);
  }
  overlays_.paint_behind(painter, now);
  paint_ghosts(painter);
  if (is_posed) {
    paint_afterimages(painter, scene_, now, art_);
    paint_dust(painter, now);
    paint_actors(false);
    paint_sparks(painter, now);
  }
  overlays_.paint_in_front(painter, now,
                           playthrough_.held() | (puppets_ ? puppets_->held() : Buttons{}));
}

void GamePlayback::paint_ghosts(const Painter& painter) {
  const size_t actors = scene_.params().actors.size();
  for (size_t i = 0; i < ghosts_.size(); ++i) {
    const size_t pose = i / actors;
    const size_t opacity = 70 + 100 * pose / (ghosts_.size() / actors);  // later is stronger
    paint_actor(painter, scene_, i % actors, ghosts_[i], art_, static_cast<uint8_t>(opacity));
  }
}

}  // namespace hazumi
