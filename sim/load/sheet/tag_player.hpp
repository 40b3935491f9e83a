#pragma once

#include <vector>

#include "sim/io/aseprite_file.hpp"
#include "sim/load/sheet/sheet.hpp"

namespace hazumi {

/// Writes out tags as Aseprite plays them, where one inside another keeps its own direction and
/// count. Their frames must be in the sheet.
std::vector<Tag> played_tags(const std::vector<AsepriteFile::Tag>& ranges);

}  // namespace hazumi
