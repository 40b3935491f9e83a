#pragma once

#include <string>

/// A record of the files that this process reads, for --watch. It is kept only once begun. Any
/// thread may add to it.
namespace hazumi::read_log {

/// Forgets what it has.
void begin();

/// Call before reading it. It need not exist.
void add(const std::string& path);

/// For a file that the run may itself write, so that only later changes count.
void add_writable(const std::string& path);

/// Returns whether it has any.
bool end();

/// One that is no longer as it was, or nothing. Each change is told once.
std::string take_change();

}  // namespace hazumi::read_log
