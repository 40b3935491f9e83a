#pragma once

#include <memory>

#include "sim/core/control/timeline.hpp"
#include "sim/load/button_names.hpp"
#include "sim/load/files.hpp"

namespace hazumi {

/// Reads a table if the file has a header with a `tick` field, and otherwise a script.
Timeline read_timeline(LineReader& lines, const std::string& actor, const ButtonNames& names,
                       Warnings& warnings);

/// The timeline in the file `input`, or else the script `keys`. Where a table has the buttons of
/// several actors, those of `owner` are taken.
std::shared_ptr<const Timeline> load_timeline(const Text& input, const Text& keys,
                                              const std::string& owner, const ButtonNames& names,
                                              FileCache& files, Warnings& warnings);

}  // namespace hazumi
