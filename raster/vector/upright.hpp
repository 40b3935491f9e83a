#pragma once

#include "raster/vector/paint.hpp"

namespace hazumi {

/// Whether `lay_upright` can draw the paint in this block: it is an image that needs smoothing and
/// is neither turned nor skewed.
bool is_upright(const Paint& paint, const Rect& block);

/// Lays such a paint over a block of the canvas, of which the image holds the area `place`. The
/// bits are those of `shade` and `lay_over`, and come several times sooner.
void lay_upright(Image& image, const Rect& place, const Paint& paint, const Rect& block);

}  // namespace hazumi
