#pragma once

#include <optional>
#include <string_view>

#include "sim/core/control/timeline.hpp"
#include "sim/io/line_reader.hpp"
#include "sim/load/button_names.hpp"
#include "sim/load/literal.hpp"

namespace hazumi {

Timeline read_timeline_script(LineReader& lines, const ButtonNames& names);

/// A script written in a scene or after a flag.
Timeline read_timeline_script(const Text& text, const ButtonNames& names);

}  // namespace hazumi
