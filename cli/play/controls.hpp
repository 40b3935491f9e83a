#pragma once

#include <deque>

#include "cli/play/input_log.hpp"
#include "sim/run/game.hpp"

namespace hazumi::cli::play {

/// Turns what a page hears of the keyboard, the pointer and a gamepad into the input of ticks.
class Controls {
 public:
  /// The scene and the game's About must outlive this.
  Controls(const Scene& scene, const About& about) : scene_(&scene), about_(&about) {}

  /// Goes on with the game as it has been loaded again.
  void follow(const Scene& scene, const About& about) {
    scene_ = &scene;
    about_ = &about;
  }

  /// Queues a page's command. Returns whether it is a press that the game takes.
  bool hear(const Json& command);

  /// Adds the next tick to the log, and returns what InputLog::add does. Whatever would hide an
  /// earlier change, as the release of a very short press would, waits for the tick after.
  bool record_tick(InputLog& log);

  void let_go();

 private:
  struct Event {
    std::string button;  ///< empty for a move of the pointer
    bool is_down = false;
    std::optional<double> strength;
    Vec2 place;
  };

  std::string button_for_key(const std::string& code) const;
  bool hear_gamepad(const std::vector<double>& values);
  bool queue(Event event);

  const Scene* scene_;
  const About* about_;
  std::deque<Event> events_;
  std::map<Button, std::optional<double>> held_;  ///< each with any strength
  std::map<std::string, double> pad_;             ///< as it was last heard, by button
  std::optional<Vec2> pointer_;
};

}  // namespace hazumi::cli::play
