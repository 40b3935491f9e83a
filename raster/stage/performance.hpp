#pragma once

#include "sim/run/playthrough.hpp"
#include "sim/run/puppets.hpp"

namespace hazumi {

/// A run of any game as a World, a tick at a time: its own, or one of puppets.
class Performance {
 public:
  /// The scene must outlive it.
  Performance(const Game& game, const Scene& scene, Watchlist watched, bool pictures)
      : game_(game.another(scene)),
        playthrough_(*game_, cast(scene, std::move(watched)), pictures || !puppets_),
        scene_(puppets_ ? puppets_->scene() : scene) {
    see(playthrough_.restart(scene));
  }

  void step() { see(playthrough_.advance(tick() + 1)); }

  Game& game() const { return *game_; }
  int tick() const { return playthrough_.tick(); }
  const Rows& rows() const { return *rows_; }
  bool has_puppets() const { return puppets_.has_value(); }

  /// As it is drawn.
  const Scene& scene() const { return scene_; }
  World world() const { return puppets_ ? puppets_->world() : *game_->picture().world; }
  Buttons held() const { return playthrough_.held() | (puppets_ ? puppets_->held() : Buttons{}); }

 private:
  /// Brings on the puppets, if the game needs them, and adds the columns that they do.
  Watchlist cast(const Scene& scene, Watchlist watched) {
    if (!game_->about().has_world) puppets_.emplace(*game_, scene, watched);
    return watched;
  }

  void see(const Rows& rows) {
    rows_ = &rows;
    if (puppets_) puppets_->see(rows, 0);
  }

  std::unique_ptr<Game> game_;
  std::optional<Puppets> puppets_;
  Playthrough playthrough_;
  const Scene& scene_;
  const Rows* rows_ = nullptr;
};

}  // namespace hazumi
