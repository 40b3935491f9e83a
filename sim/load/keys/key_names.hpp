#pragma once

#include <string>
#include <string_view>

/// How keys are spelt, whether or not they exist.
namespace hazumi {

/// Whether a scene has a table of this name besides `actors`, so that no actor can be called so.
bool is_section(std::string_view name);

/// A key as it is written in a scene file, from the command line's form without "actors.".
std::string file_key(std::string_view key);

/// Whether a dotted name fits a pattern in which NAME stands for any one part.
bool matches_pattern(std::string_view name, std::string_view pattern);

}  // namespace hazumi
