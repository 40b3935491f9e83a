#pragma once

#include "raster/codec/palette.hpp"

namespace hazumi {

/// The counted colours themselves if there are at most `most`; otherwise that many or fewer that
/// stand for them.
std::vector<FlatColor> quantise(std::vector<ColorTable::Entry> counted, size_t most);

/// The index of the choice nearest to `color`. The first wins a tie.
size_t nearest_color(std::span<const FlatColor> choices, FlatColor color);

}  // namespace hazumi
