#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hazumi {

/// A file that appears whole or not at all. Bytes go to a hidden neighbour, which `commit` renames
/// over the path; if that never happens the neighbour is removed and any old file is as it was.
/// Nothing is synced to disk, which would cost ten times what writing a frame does.
///
/// The path "-" is standard output. It, pipes and devices are written in place.
class OutputFile {
 public:
  /// Makes any missing folders.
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
  void open_temporary();
  void send(std::string_view bytes);

  std::string name_;       ///< as the user gave it
  std::string target_;     ///< with a symbolic link followed
  std::string temporary_;  ///< empty when writing in place
  int descriptor_ = -1;
  std::string buffer_;
};

/// Commits the files only once every one has been written out in full.
void commit_together(const std::vector<OutputFile*>& files);

void write_file(const std::string& path, std::string_view bytes);
void remove_file(const std::string& path);

}  // namespace hazumi
