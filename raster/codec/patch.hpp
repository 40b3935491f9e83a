#pragma once

#include <cstdint>
#include <string>

#include "sim/base/geometry.hpp"

namespace hazumi {

/// A frame of an APNG or a WebP: the part that differs from the frame before, compressed. The first
/// is of the whole picture.
struct Patch {
  Rect area;
  std::string bytes;
  int64_t lasts = 0;  ///< in the format's own unit
};

}  // namespace hazumi
