#pragma once

#include "sim/load/tree_nodes.hpp"

namespace hazumi {

/// A behaviour tree written one node to a line, with children indented under their parent.
Tree read_tree(const Text& text, const TreeOwner& owner);

}  // namespace hazumi
