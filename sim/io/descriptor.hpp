#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sim/base/system_error.hpp"

/// Whole reads and writes. They wait on a pipe that another program has made non-blocking, as Node
/// does to those that it shares. Messages call the file `name`.
namespace hazumi {

/// Fills `buffer`, unless the file ends first, and returns how many bytes that was.
size_t read_all(int descriptor, std::span<char> buffer, const std::string& name);

void write_all(int descriptor, std::string_view bytes, const std::string& name);

}  // namespace hazumi
