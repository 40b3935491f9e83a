#pragma once

#include <string>
#include <vector>

#include "sim/io/markup.hpp"
#include "sim/load/sheet/sheet.hpp"

namespace hazumi {

/// Adds Aseprite's `meta.frameTags` and PixiJS's `animations`. `names` are those of all the sheet's
/// frames.
void add_tags(Sheet& sheet, const Markup& root, const std::vector<std::string>& names);

}  // namespace hazumi
