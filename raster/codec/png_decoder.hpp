#pragma once

#include <string_view>

#include "raster/draw/image.hpp"
#include "sim/io/png_chunks.hpp"

namespace hazumi {

/// Any valid PNG, as 8-bit RGBA: 16-bit samples keep their high byte, and gamma and colour
/// profiles are not applied. Anything damaged is an error.
Image decode_png(std::string_view bytes);

/// The same, into an image whose memory is used again if it has the right size.
void decode_png(std::string_view bytes, const PngOutline& outline, Image& image);

/// With libspng alone. The fast path for common files is tested against this.
void decode_any_png(std::string_view bytes, Image& image);

}  // namespace hazumi
