#pragma once

#include "raster/vector/image_cache.hpp"
#include "raster/vector/paint.hpp"

namespace hazumi {

/// A part of an image, to be drawn in place of a part of another.
struct ImagePart {
  Texture texture;
  uint64_t stamp = 0;
  Box source;
};

/// As in Chromium, a picture from a file is halved until it is less than twice the size that is
/// wanted, so that its detail averages out and does not sparkle. The part is cut out first, so that
/// no neighbour bleeds in. `scale` is how many pixels go to one of the image's, across and down.
/// Returns none if the image is to be drawn as it is.
std::optional<ImagePart> halved(const ImagePart& whole, Vec2 scale, ImageCache& cache);

}  // namespace hazumi
