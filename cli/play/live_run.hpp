#pragma once

#include "cli/play/outbox.hpp"
#include "raster/output/frame_buffer.hpp"
#include "raster/stage/game_frames.hpp"
#include "sim/run/loaded_game.hpp"
#include "sim/run/route.hpp"

namespace hazumi::cli::play {

/// A run that is given its input as it goes, and that draws the pictures which `render` would.
class LiveRun {
 public:
  /// Goes to tick 0. The game is set up as it would be for the script, of which nothing is played.
  LiveRun(std::shared_ptr<const LoadedGame> loaded, const std::string& script, Values values);

  /// Whether the game would be set up alike for this script: with the same devices, and the same
  /// meaning for each button.
  bool suits(const std::string& script) const;

  /// Plays the moves, whose buttons have these names. Only the last may then be drawn.
  void play(const Route& moves, const std::vector<std::string>& names, bool will_draw);

  int tick() const { return frames_->run().tick(); }

  /// The picture of the current tick, with the camera and the columns.
  Message picture();

 private:
  std::shared_ptr<const LoadedGame> loaded_;
  Values values_;
  Scene scene_;
  std::vector<std::string> devices_;
  std::shared_ptr<Timeline> played_;  ///< the scene's timeline
  std::vector<Column> shown_;
  Art art_;
  Lettering lettering_;
  LabelLayout labels_{lettering_};
  std::optional<GameFrames> frames_;
  std::optional<FrameBuffer> buffer_;
};

}  // namespace hazumi::cli::play
