#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/load/sheet/sheet.hpp"

namespace hazumi {

/// What the names of frames and of their files say about them.

struct NumberedName {
  std::string stem;
  std::optional<double> number;
};

/// "walk_0012.png" is "walk" and 12.
NumberedName split_name(std::string_view name);

/// Frames whose names differ only in a number at the end, in the order of that number.
std::vector<Tag> tags_by_name(const std::vector<std::string>& names);

/// The name of a strip, less its ending and what it says of its frames.
struct StripName {
  std::string name;
  int cell_width = 0;  ///< from "Run (32x48)" or "run_32x48"; or 0
  int cell_height = 0;
  int frames = 0;  ///< from "run_strip8" or "run-8-frames"; or 0
};

StripName read_strip_name(const std::string& file);

}  // namespace hazumi
