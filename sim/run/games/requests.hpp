#pragma once

#include "sim/engines/devices.hpp"
#include "sim/guest/answers.hpp"

namespace hazumi {

/// Writes the host's side of the protocol for one run of a scene.
class Requests {
 public:
  /// Throws if the scene has a parameter, a button or a pointer that the guest would pass over.
  Requests(const Scene& scene, const Greeting& greeting);

  /// Whether the timeline has gained buttons since this was made, as one that is being recorded
  /// does.
  bool is_behind(const Timeline& timeline) const {
    return timeline.used() != used_ || timeline.with_strength() != with_strength_;
  }

  /// The lines that begin the run: a "set" for each parameter, and then "reset".
  const std::string& start() const { return start_; }

  /// Appends the lines for a stretch, asking for at most `most` ticks in each.
  void append(std::string& text, const Stretch& stretch, int most) const;

 private:
  /// What is sent for a button.
  struct Word {
    std::string text;
    std::optional<PadControl> pad;  ///< which is sent instead, if the button has a strength
    bool is_always_pad = false;
  };

  static Word word_for(const Scene& scene, Button button, const Greeting& greeting);

  std::string start_;
  std::vector<Word> words_;
  Buttons used_;
  Buttons with_strength_;
};

}  // namespace hazumi
