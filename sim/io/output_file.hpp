#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/base/error.hpp"
#include "sim/io/draft.hpp"
#include "sim/os/files.hpp"

namespace hazumi {

/// The descriptor that an output path stands for, if it is "-" or the like of /dev/stderr.
std::optional<int> stream_named(const std::string& path);

/// A file that appears whole or not at all. Until `commit`, any old file is as it was.
/// Nothing is synced to disk, which would cost ten times what writing a frame does.
///
/// Streams that are open already, pipes and devices are written in place.
class OutputFile {
 public:
  /// Makes any missing folders. An old file must be writable, and passes on its mode.
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);

  /// Of all that has been written.
  int64_t size() const { return size_; }

  /// Keeps what would be written in place in a temporary file, until `commit`. That allows
  /// `overwrite`, and lets the output be given up. It must come before anything has been flushed.
  void hold_back();

  /// Replaces bytes that were already written, for a header whose counts come last.
  void overwrite(int64_t offset, std::string_view bytes);

  /// Sends what is buffered, so that a full disk shows now rather than in `commit`.
  void flush();

  /// Ends the writing, so that thousands of files can wait for `commit` at little cost.
  void close();

  /// Throws after an interruption, and if a game has read the file that would be replaced.
  void commit();

  /// The same, but an interruption does not stop it. It is for work that Ctrl-C is the way to end.
  void commit_at_the_end();

 private:
  friend void commit_together(const std::vector<OutputFile*>& files);

  int written_to() const { return held_.descriptor >= 0 ? held_.descriptor : descriptor_; }
  void check_not_read() const;
  void release_held();

  std::string name_;
  std::optional<Draft> draft_;  ///< none when writing in place
  int descriptor_ = -1;
  os::Handle in_place_;  ///< a pipe or a device that was opened here
  os::Handle held_;
  std::string buffer_;
  int64_t size_ = 0;
  bool replaces_ = false;  ///< a file that was already there
};

/// Commits the files only once every one has been written out in full.
void commit_together(const std::vector<OutputFile*>& files);

/// The error for an output that is also read by the command that would write it.
Error overwriting_input(const std::string& path);

/// Throws if it is plain that the path cannot be written, so that no work is done in vain. It
/// makes nothing.
void check_writable(const std::string& path);

void write_file(const std::string& path, std::string_view bytes);
void remove_file(const std::string& path);

}  // namespace hazumi
