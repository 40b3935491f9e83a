#pragma once

#include "sim/guest/answers.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

/// Words a run of a scene as the host's side of the protocol.
class Requests {
 public:
  /// Throws if the scene has a parameter, a button or a pointer that the guest would pass over.
  Requests(const Scene& scene, const Greeting& greeting);

  /// "set" for each parameter, then "reset".
  const std::string& start() const { return start_; }

  /// Appends the lines for a stretch, asking for at most `most` ticks in each.
  void append(std::string& text, const Stretch& stretch, int most) const;

 private:
  std::string start_;
  std::vector<std::string> words_;  ///< what is sent for each button
};

}  // namespace hazumi
