#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/io/draft.hpp"

namespace hazumi {

/// A file that appears whole or not at all. Until `commit`, any old file is as it was.
/// Nothing is synced to disk, which would cost ten times what writing a frame does.
///
/// The path "-" is standard output. It, pipes and devices are written in place.
class OutputFile {
 public:
  /// Makes any missing folders. An old file must be writable, and passes on its mode.
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);

  /// Replaces bytes that were already written, for a header whose counts come last.
  void overwrite(int64_t offset, std::string_view bytes);

  /// Sends what is buffered, so that a full disk shows now rather than in `commit`.
  void flush();

  void commit();

 private:
  std::string name_;
  std::optional<Draft> draft_;  ///< none when writing in place
  int descriptor_ = -1;
  std::string buffer_;
};

/// Commits the files only once every one has been written out in full.
void commit_together(const std::vector<OutputFile*>& files);

void write_file(const std::string& path, std::string_view bytes);
void remove_file(const std::string& path);

}  // namespace hazumi
