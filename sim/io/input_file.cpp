#include "sim/io/input_file.hpp"

#include <cerrno>

namespace hazumi {

InputFile::InputFile(const std::string& path) : name_(input_name(path)) {
  if (path != "-") descriptor_ = os::open_to_read(path);
  if (descriptor_ < 0) throw system_error("read", path, errno);
  size_ = os::size_of(descriptor_);
}

InputFile::~InputFile() {
  if (descriptor_ != os::standard_input) os::close(descriptor_);
}

std::string read_bytes(const std::string& path, const limits::Limit& limit) {
  InputFile file(path);
  std::string bytes;
  size_t filled = 0;
  // Asking for one byte more than the size shows the end of the file in a single round.
  for (int64_t room = file.size() + 1; filled == bytes.size(); room = 1 << 20) {
    limit.check(std::max<int64_t>(file.size(), filled), file.name());
    bytes.resize(filled + room);
    filled += file.read(std::span(bytes).subspan(filled));
  }
  bytes.resize(filled);
  limit.check(filled, file.name());
  return bytes;
}

}  // namespace hazumi
