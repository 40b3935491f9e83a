#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace hazumi::cli {

/// Gives each of the arguments that follow a command's name to its flag. Returns false if they
/// ask for help instead.
bool parse_arguments(const Command& command, const std::vector<std::string>& arguments);

}  // namespace hazumi::cli
