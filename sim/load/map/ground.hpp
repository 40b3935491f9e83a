#pragma once

#include "sim/load/map/selector.hpp"

namespace hazumi {

/// The tiles and objects that the selectors pick, as a level. One-way wins over solid, and what is
/// marked `ladder` is neither. A tile that has collision shapes is those shapes.
Level ground_of(const Map& map, const std::vector<Selector>& solid,
                const std::vector<Selector>& one_way, Warnings& warnings);

}  // namespace hazumi
