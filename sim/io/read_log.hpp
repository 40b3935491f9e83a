#pragma once

#include <string>

/// A record of the files that this command reads, so that --watch and `play` can wait for one to
/// change, and no output replaces one that a game has read. Any thread may add to it.
namespace hazumi::read_log {

/// Forgets what it has, and from now on keeps what --watch needs.
void begin();

/// Call before reading the file. It need not exist.
void add(const std::string& path);

/// For a file that the run may itself write, so that only later changes count.
void add_writable(const std::string& path);

/// For a file that a game has read. Unlike a scene's files, these are not known before the run.
void add_for_game(const std::string& path);

bool has_game_read(const std::string& path);

/// Returns whether any file has been added.
bool end();

/// A file that is no longer as it was, or nothing. Each change is told once.
std::string take_change();

}  // namespace hazumi::read_log
