#pragma once

#include "cli/command.hpp"

namespace hazumi::cli {

/// --watch. A command that has it needs to do nothing more.
Flag watch_flag();

/// Runs the command, and again whenever a file that it read changes, until it is interrupted. An
/// error is printed, and ends only that run.
Outcome watch(const Command& command, const std::vector<Argument>& arguments);

}  // namespace hazumi::cli
