#pragma once

#include "sim/io/markup.hpp"
#include "sim/load/map/map.hpp"

namespace hazumi {

/// The cells of a <layer>, in any encoding, whole or in chunks. They hold the file's own tile ids.
/// `cells_so_far` counts the whole map's against the limit, before any memory is taken.
TileLayer read_cells(const Markup& layer, int64_t& cells_so_far);

/// A tile id, flags and all.
uint32_t read_gid(std::string_view text);

}  // namespace hazumi
