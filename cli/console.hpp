#pragma once

#include <string_view>

#include "sim/base/error.hpp"
#include "sim/io/table.hpp"

/// Data goes to stdout, and everything else to stderr.
namespace hazumi::cli {

void print_data(std::string_view text);

void print_note(std::string_view line);

/// What a key that was not given came to, or that nothing was found for it.
void print_guess(std::string_view verb, const std::string& key, const Cell& value);

void print_error(const Error& error);

/// Prints the warnings, and empties the list.
void print_warnings(Warnings& warnings);

/// Whether stderr is a terminal that can redraw a line.
bool is_interactive();

/// Whether data for this path would go to stdout, and whether that is a terminal.
bool prints_to_stdout(const std::string& path);
bool prints_to_terminal(const std::string& path);

/// Writes to stderr as it is, and ignores failure: there is nowhere to report it.
void print_raw(std::string_view text);

}  // namespace hazumi::cli
