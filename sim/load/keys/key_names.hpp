#pragma once

#include <string>
#include <string_view>

#include "sim/load/keys/key_table.hpp"

/// How keys are spelt, whether or not they exist.
namespace hazumi {

/// A key as it is written in a scene file, from the command line's form without "actors.".
std::string file_key(std::string_view key, const KeyTable& table);

/// Whether a dotted name fits a pattern in which NAME stands for any one part.
bool matches_pattern(std::string_view name, std::string_view pattern);

}  // namespace hazumi
