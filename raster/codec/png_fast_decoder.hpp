#pragma once

#include "raster/image/image.hpp"
#include "sim/io/png_chunks.hpp"

namespace hazumi {

/// A fast path for the PNG files that renderers and editors write: RGB or RGBA, not interlaced. It
/// inflates a few rows at a time so that they stay in the cache.
///
/// `image` must have the file's size. Returns false for any other kind of file and for anything
/// amiss, which leaves the judgement to the general decoder.
bool decode_common_png(const PngOutline& outline, Image& image);

}  // namespace hazumi
