#pragma once

#include "sim/load/sheet/sheet.hpp"

namespace hazumi {

/// Reads the JSON that Aseprite, TexturePacker, PixiJS and Phaser share, in its hash or its array
/// form.
Sheet read_atlas(const std::string& path, FileCache& files);

}  // namespace hazumi
