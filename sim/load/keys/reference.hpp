#pragma once

#include <string>

#include "sim/load/keys/key_table.hpp"

namespace hazumi {

/// The manual's page of every key.
std::string parameter_reference(const KeyTable& keys);

}  // namespace hazumi
