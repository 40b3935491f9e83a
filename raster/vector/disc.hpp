#pragma once

#include <cstdint>

#include "raster/vector/arc.hpp"

namespace hazumi {

/// The coverage of a small whole ellipse, such as a particle. Games draw those by the hundred.

/// Of the pixels that such a disc may touch.
inline constexpr int most_disc_side = 32;

/// Whether the arc is a whole turn, and small enough for `cover_disc`.
bool is_small_disc(const Arc& arc);

/// Writes the share of each pixel of `area` that the disc covers, from 0 to 255, in reading order.
/// The area must be the pixels under the disc's bounds.
void cover_disc(const Arc& disc, const Rect& area, uint8_t* levels);

}  // namespace hazumi
