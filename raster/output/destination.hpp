#pragma once

#include <string>

#include "raster/output/frame_names.hpp"

namespace hazumi {

/// What an output path asks for, going by its ending.
enum class OutputKind : uint8_t { frames, still, sheet, gif, apng, webp, y4m, video };

OutputKind kind_of_output(const std::string& path);

/// The names for a path of the kind `frames`.
FrameNames frame_names_of(const std::string& path, const Ticks& ticks);

}  // namespace hazumi
