#pragma once

#include <optional>
#include <string_view>

#include "sim/core/control/timeline.hpp"
#include "sim/io/line_reader.hpp"
#include "sim/load/literal.hpp"

namespace hazumi {

/// A button by its name or its letter, in any case; or an error that suggests the nearest name.
Button read_button(std::string_view word);

Timeline read_timeline_script(LineReader& lines);

/// A script written in a scene or after a flag.
Timeline read_timeline_script(const Text& text);

}  // namespace hazumi
