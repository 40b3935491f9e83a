#include "sim/io/descriptor.hpp"

#include <cerrno>

#include "sim/os/files.hpp"

namespace hazumi {

size_t read_all(int descriptor, std::span<char> buffer, const std::string& name) {
  size_t filled = 0;
  while (filled < buffer.size()) {
    const int64_t got = os::read(descriptor, buffer.subspan(filled));
    if (got < 0) throw system_error("read", name, errno);
    if (got == 0) break;
    filled += got;
  }
  return filled;
}

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const int64_t sent = os::write(descriptor, bytes);
    if (sent < 0) throw system_error("write", name, errno);
    bytes.remove_prefix(sent);
  }
}

}  // namespace hazumi
