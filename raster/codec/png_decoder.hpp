#pragma once

#include <string_view>

#include "raster/draw/image.hpp"

namespace hazumi {

/// Any valid PNG, as 8-bit RGBA: 16-bit samples keep their high byte, and gamma and colour
/// profiles are not applied. Anything damaged is an error.
Image decode_png(std::string_view bytes);

}  // namespace hazumi
