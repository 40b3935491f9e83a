#pragma once

#include "raster/stage/actors.hpp"
#include "raster/stage/overlays.hpp"
#include "raster/stage/own_picture.hpp"
#include "raster/stage/playback.hpp"
#include "sim/run/puppets.hpp"

namespace hazumi {

/// A run of any game, as a view shows it. The scene and the art must outlive it, and the art must
/// also outlive the lists that it fills.
class GamePlayback : public Playback {
 public:
  /// Actors leave a ghost behind on each of the `strobe` ticks.
  GamePlayback(const Game& game, const Scene& scene, const View& view, Art& art,
               Flags<Overlay> overlays, std::optional<Ticks> strobe);

  void step() override;
  void will_reach(int tick) override { game_->will_reach(tick); }
  double impact() const override;
  void stage(DisplayList& list) override;
  void finish(Warnings& warnings) override;

 private:
  /// Brings on the puppets, if the game needs them, and returns the columns that they do.
  Watchlist cast(const Scene& scene);

  World world() const { return puppets_ ? puppets_->world() : *game_->picture().world; }
  void paint_ghosts(const Painter& painter);

  std::unique_ptr<Game> game_;
  std::optional<Puppets> puppets_;
  Playthrough playthrough_;
  const Scene& scene_;  ///< as it is drawn
  View view_;
  Art& art_;
  Overlays overlays_;
  OwnPicture own_picture_;
  std::optional<Ticks> strobe_;
  std::string mishap_;          ///< the player's first
  std::vector<Figure> ghosts_;  ///< every actor on each strobe tick so far
};

}  // namespace hazumi
