#pragma once

#include <span>

#include "sim/base/embedded.hpp"

namespace hazumi {

/// The files of sim/guest/adapters/c. Defined in a source file that the build generates.
std::span<const EmbeddedFile> c_adapter_files();

}  // namespace hazumi
