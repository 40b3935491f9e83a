#pragma once

#include <memory>
#include <string>

namespace hazumi {

/// Where something was written, so that a message can point at it.
struct Place {
  std::string file;  ///< a path, or a flag such as "--set"; empty where there is no place
  int line = 0;      ///< from 1; 0 means the file as a whole
  int column = 0;    ///< in characters, from 1; 0 means the line as a whole
  std::shared_ptr<const std::string> source;  ///< text that holds the line, if it can be shown
  int source_line = 1;                        ///< the number of the first line of `source`

  /// The same file, at another line and column.
  Place at(int other_line, int other_column) const {
    return {file, other_line, other_column, source, source_line};
  }
};

/// The place of a value that was typed after a command-line flag.
Place flag_place(const std::string& flag, const std::string& value);

/// The place of a byte of the text at `start`.
Place place_of_offset(const Place& start, size_t offset);

/// "file:line:column", with as much of that as is known.
std::string label(const Place& place);

/// The line with a caret under the column, each ending in a newline; empty if it is not known.
std::string excerpt(const Place& place);

}  // namespace hazumi
