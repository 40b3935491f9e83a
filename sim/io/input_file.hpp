#pragma once

#include <span>
#include <string>

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"
#include "sim/io/descriptor.hpp"
#include "sim/os/files.hpp"

namespace hazumi {

/// What messages call the input at this path.
inline std::string input_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

/// Where to look for the input at this path, since stdin may come from a file.
inline std::string input_path(const std::string& path) {
  return path == "-" ? os::standard_input_path() : path;
}

/// A file open for reading. The path "-" is standard input.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// Fills `buffer`, unless the file ends first, and returns how many bytes that was.
  size_t read(std::span<char> buffer) { return read_all(descriptor_, buffer, name_); }

  const std::string& name() const { return name_; }

  /// 0 where it cannot be known beforehand, as for a pipe.
  int64_t size() const { return size_; }

 private:
  std::string name_;
  int descriptor_ = os::standard_input;
  int64_t size_ = 0;
};

std::string read_bytes(const std::string& path, const limits::Limit& limit = limits::file_bytes);

}  // namespace hazumi
