#pragma once

#include <string>
#include <vector>

#include "sim/load/scene.hpp"

namespace hazumi::cli {

struct StarterFile {
  std::string name;  ///< within the new folder
  std::string bytes;
};

/// A commented scene that extends `from` and sets the `chosen` keys, and what it needs to run.
/// `scene` is that scene, loaded.
std::vector<StarterFile> starter_files(const Scene& scene, const std::string& from,
                                       const Record& chosen);

}  // namespace hazumi::cli
