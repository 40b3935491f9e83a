#pragma once

#include "sim/io/markup.hpp"
#include "sim/load/sheet/sheet.hpp"

/// The three ways in which an atlas groups its frames. `names` are those of all its frames.
namespace hazumi {

/// Aseprite's `meta.frameTags` and PixiJS's `animations`.
void add_tags(std::vector<Tag>& tags, const Markup& root, const std::vector<std::string>& names);

/// Frames whose names differ only in a number at the end, in the order of that number.
std::vector<Tag> tags_by_name(const std::vector<std::string>& names);

}  // namespace hazumi
