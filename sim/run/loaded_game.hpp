#pragma once

#include <map>
#include <mutex>

#include "sim/run/game.hpp"

namespace hazumi {

/// Parameters that have been changed, each with its text.
using Values = std::map<std::string, std::string>;

/// The game as its files were at one time. Threads may share it.
class LoadedGame {
 public:
  /// Reads the scene again, with no timeline, and starts its game.
  LoadedGame(SceneRequest request, const GuestServices& services);

  const Scene& scene() const { return scene_; }
  const Game& game() const { return *game_; }

  /// The scene just as another command would load it with this script and these values.
  Scene variant(const std::string& script, const Values& values) const;

 private:
  SceneRequest request_;
  mutable std::mutex lock_;
  mutable FileCache files_;
  Scene scene_;
  std::unique_ptr<Game> game_;
};

}  // namespace hazumi
