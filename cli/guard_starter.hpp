#pragma once

#include "cli/shared_flags.hpp"
#include "cli/starter.hpp"

namespace hazumi::cli {

/// A guard for a web, Godot or LÖVE game, and what to tell the user of it.
struct Guard {
  std::vector<StarterFile> files;
  std::string summary;
  bool lacks_player = false;  ///< which the user is told even under --quiet
};

/// Surveys the game, and words the files of a guard for `folder`. The guard is first recorded in a
/// temporary folder, and seen to fail there when the game is changed.
Guard guard_for(const RunOptions& options, const Scene& scene, const std::string& folder);

}  // namespace hazumi::cli
