#pragma once

#include <string>

#include "sim/base/error.hpp"
#include "sim/core/timeline.hpp"
#include "sim/io/line_reader.hpp"

namespace hazumi {

/// Reads a CSV file with a `tick` column and buttons. Where it has the buttons of several actors,
/// as a trace may, those of `actor` are taken.
Timeline read_timeline_table(LineReader& lines, const std::string& actor, Warnings& warnings);

/// Reads a table if the file has a header with a `tick` field, and otherwise a script.
Timeline read_timeline(LineReader& lines, const std::string& actor, Warnings& warnings);

}  // namespace hazumi
