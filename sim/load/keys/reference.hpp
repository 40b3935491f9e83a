#pragma once

#include <string>

namespace hazumi {

/// The manual's page of every key.
std::string parameter_reference();

}  // namespace hazumi
