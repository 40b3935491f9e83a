#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace hazumi::cli {

/// Sorts the words that follow a command's name by its flags. Returns nothing if they ask for help.
std::optional<std::vector<Argument>> parse_arguments(const Command& command,
                                                     const std::vector<std::string>& arguments);

}  // namespace hazumi::cli
