#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/load/sheet/sheet.hpp"

namespace hazumi {

/// Art as it is drawn and sold, with no atlas: an Aseprite file, an animated GIF, a strip, or a
/// folder of those and of numbered pictures. Each animation becomes a tag.
///
/// `cell` is the size of a frame in strips whose names do not say. Unset, frames are square.
Sheet read_loose_art(const std::string& path, std::optional<Grid> cell, FileCache& files);

/// Whether a sheet at this path is read in that way.
bool is_loose_art(const std::string& path);

/// The stills under a path that are taken for strips, though their names do not say how to cut
/// them.
std::vector<std::shared_ptr<const ImageFile>> unmarked_strips(const std::string& path,
                                                              FileCache& files);

}  // namespace hazumi
