#pragma once

#include "raster/draw/image.hpp"

/// Telling differences that a person would see. The method and its constants are those of
/// pixelmatch 6, so that thresholds and counts carry over from it.
namespace hazumi::golden {

/// Kotsarenko and Ramos's distance in YIQ, between the colours as they show over white. The
/// threshold runs from 0 (any difference) to 1 (none).
bool look_different(Color a, Color b, double threshold);

/// Vyšniauskas's detector: whether a pixel, in either image, is on an anti-aliased edge.
bool is_anti_aliased(const Image& a, const Image& b, int x, int y);

}  // namespace hazumi::golden
