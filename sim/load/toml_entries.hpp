#pragma once

#include <string>
#include <vector>

#include "sim/load/literal.hpp"

namespace hazumi {

/// Every value of the TOML text at `start`, under its full dotted key, in the order written.
/// Paths in it will be taken as relative to `folder`.
std::vector<Entry> read_toml_entries(const Place& start, const std::string& folder);

}  // namespace hazumi
