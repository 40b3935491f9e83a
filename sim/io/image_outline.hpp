#pragma once

#include <string_view>
#include <vector>

namespace hazumi {

/// What can be told of an image without decoding it.
struct ImageOutline {
  int width = 0;
  int height = 0;
  std::vector<int> milliseconds;  ///< for each frame, as a browser would play it; a still has one 0
};

/// Of a PNG, an APNG, a GIF or an Aseprite file. It throws if that is damaged or over the limits.
ImageOutline read_image_outline(std::string_view bytes);

}  // namespace hazumi
