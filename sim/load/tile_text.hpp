#pragma once

#include "sim/load/level_builder.hpp"
#include "sim/load/literal.hpp"

namespace hazumi {

/// A level typed as text, with a character for each tile. Short rows are filled out, and blank
/// lines at either end and indentation that all rows share are not part of it.
Ground read_tile_text(const Text& text, int tile_size);

}  // namespace hazumi
