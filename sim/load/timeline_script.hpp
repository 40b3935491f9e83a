#pragma once

#include "sim/core/control/timeline.hpp"
#include "sim/io/line_reader.hpp"
#include "sim/load/button_names.hpp"
#include "sim/load/literal.hpp"

namespace hazumi {

/// The ticks after which a span gives up on its condition, unless it has a length.
inline constexpr int longest_wait = 3'600;

Timeline read_timeline_script(LineReader& lines, const ButtonNames& names);

/// A script written in a scene or after a flag.
Timeline read_timeline_script(const Text& text, const ButtonNames& names);

}  // namespace hazumi
