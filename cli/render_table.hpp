#pragma once

#include "cli/command.hpp"

namespace hazumi::cli {

/// The flags that the `[render]` table of the scene among the typed arguments stands for, less
/// those that a typed one overrides.
std::vector<Argument> stored_arguments(const Command& command, const std::vector<Argument>& typed);

}  // namespace hazumi::cli
