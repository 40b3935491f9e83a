#pragma once

#include <vector>

#include "sim/load/literal.hpp"

namespace hazumi {

/// Where `path` is no scene file but a recording or a program: the keys of the scene that it stands
/// for. Otherwise none.
std::vector<Entry> entries_standing_for(const std::string& path);

}  // namespace hazumi
