#pragma once

#include <string>
#include <vector>

#include "sim/load/scene.hpp"

namespace hazumi::cli {

struct StarterFile {
  std::string name;  ///< within the new folder
  std::string bytes;
};

inline constexpr std::string_view timeline_name = "input.keys";

/// The comment at the top of a timeline that may use these buttons.
std::string timeline_primer(const std::string& buttons);

/// `checks` is the lines of its [check] table, and is the usual ones if it is empty.
StarterFile case_file(bool runs_a_program, std::string_view checks = {});

/// A commented scene that extends `from` and sets the `chosen` keys, and what it needs to run.
/// `scene` is that scene, loaded.
std::vector<StarterFile> starter_files(const Scene& scene, const std::string& from,
                                       const Record& chosen);

}  // namespace hazumi::cli
