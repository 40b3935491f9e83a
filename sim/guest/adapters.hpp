#pragma once

#include <span>

#include "sim/base/embedded.hpp"

namespace hazumi {

/// The files of sim/guest/adapters. Defined in source files that the build generates.
std::span<const EmbeddedFile> c_adapter_files();
std::span<const EmbeddedFile> godot_adapter_files();
std::span<const EmbeddedFile> love_adapter_files();
std::span<const EmbeddedFile> web_adapter_files();

}  // namespace hazumi
