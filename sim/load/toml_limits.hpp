#pragma once

#include "sim/base/place.hpp"

namespace hazumi {

/// Refuses TOML text that is over a limit of scenes, without parsing it. The parser recurses for
/// each bracket and dot, and would take many seconds and gigabytes over the largest files.
void check_toml_limits(const Place& start);

}  // namespace hazumi
