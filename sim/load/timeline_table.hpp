#pragma once

#include <string>

#include "sim/base/error.hpp"
#include "sim/core/control/timeline.hpp"
#include "sim/io/line_reader.hpp"
#include "sim/load/button_names.hpp"

namespace hazumi {

/// Reads a CSV file with a `tick` column and buttons. Where it has the buttons of several actors,
/// as a trace may, those of `actor` are taken.
Timeline read_timeline_table(LineReader& lines, const std::string& actor, ButtonNames names,
                             Warnings& warnings);

}  // namespace hazumi
