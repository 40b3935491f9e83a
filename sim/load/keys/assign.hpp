#pragma once

#include "sim/load/keys/keys.hpp"

namespace hazumi {

/// Reads `literal` as the type of the key, checks its range, and stores it. For a number this
/// allocates nothing, so a sweep can afford it on every run.
void assign(Settings& settings, const Key& key, const Literal& literal);

}  // namespace hazumi
