#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace hazumi::cli {

inline constexpr std::string_view tagline =
    "headless simulator and frame renderer for 2D game feel";

/// "hazumi render SCENE --output OUT [options]".
std::string usage_of(const Command& command);

/// "-o, --output OUT".
std::string spelling_of(const Flag& flag);

std::string help_for(const Command& command);
std::string help_for(const std::vector<Command>& commands);

}  // namespace hazumi::cli
