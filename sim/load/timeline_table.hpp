#pragma once

#include <string>

#include "sim/base/error.hpp"
#include "sim/core/control/timeline.hpp"
#include "sim/io/line_reader.hpp"
#include "sim/load/button_names.hpp"

namespace hazumi {

/// Reads a table if the file has a header with a `tick` field, and otherwise a script.
Timeline read_timeline(LineReader& lines, const std::string& actor, const ButtonNames& names,
                       Warnings& warnings);

}  // namespace hazumi
