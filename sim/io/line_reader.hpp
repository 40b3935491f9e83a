#pragma once

#include <deque>
#include <memory>
#include <string>

#include "sim/base/place.hpp"
#include "sim/io/encoding.hpp"
#include "sim/io/input_file.hpp"

namespace hazumi {

/// Streams a text file as lines of clean UTF-8, however it was saved: with or without a BOM, as
/// UTF-8, UTF-16 or Windows-1252, with LF, CRLF or CR. Every text input passes through here.
class LineReader {
 public:
  explicit LineReader(const std::string& path);
  LineReader(std::string name, std::string bytes);

  /// Refuses a file that is over the limit for those held in memory: now, or a pipe once it is.
  void limit_size();

  /// Moves to the next line; false at the end of the file.
  bool next();

  /// The current line, without its line end.
  const std::string& line() const { return line_; }

  /// The line `ahead` lines after the next one, without moving; null past the end.
  const std::string* peek(size_t ahead);

  /// The current line, at a byte offset into it or as a whole.
  Place place(size_t offset = std::string::npos) const;

  const std::string& name() const { return name_; }

  /// Of what it has read so far.
  bool has_windows_1252() const { return encoding_ == Encoding::windows_1252; }

 private:
  bool read_line(std::string& line);
  bool refill();

  std::unique_ptr<InputFile> file_;  ///< null once it has all been read
  std::string name_;
  int64_t bytes_ = 0;  ///< read so far
  bool limited_ = false;
  Encoding encoding_ = Encoding::unknown;
  std::string raw_;   ///< read, and not yet decoded
  std::string text_;  ///< decoded; lines are cut from `cut_` on
  size_t cut_ = 0;
  bool after_return_ = false;
  std::deque<std::string> peeked_;
  std::string line_;
  int number_ = 0;
};

/// The rest of the file with LF line ends, as the source of a place at its start.
Place read_text(LineReader& lines);

}  // namespace hazumi
