#include "sim/io/input_file.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sim/base/strings.hpp"

namespace hazumi {

Error system_error(const std::string& action, const std::string& path, int code) {
  Error error(fmt::format("cannot {} {}: {}", action, in_quotes(path),
                          std::generic_category().message(code)));
  error.system_code = code;
  return error;
}

InputFile::InputFile(const std::string& path) : name_(path == "-" ? "<stdin>" : path) {
  if (path != "-") descriptor_ = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ < 0) throw system_error("read", path, errno);
  struct stat status {};
  if (::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) size_ = status.st_size;
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) ::close(descriptor_);
}

size_t InputFile::read(std::span<char> buffer) {
  size_t filled = 0;
  while (filled < buffer.size()) {
    const ssize_t got = ::read(descriptor_, buffer.data() + filled, buffer.size() - filled);
    if (got < 0) throw system_error("read", name_, errno);
    if (got == 0) break;
    filled += got;
  }
  return filled;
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
