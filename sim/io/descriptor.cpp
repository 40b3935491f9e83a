#include "sim/io/descriptor.hpp"

#include <cerrno>
#include <system_error>

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

/// After a call has failed: whether that was only because it came too soon, and now will not.
bool waited_for(int descriptor, short event) {
  pollfd wanted{descriptor, event, 0};
  return errno == EAGAIN && ::poll(&wanted, 1, -1) > 0;
}

}  // namespace

Error system_error(const std::string& action, const std::string& name, int code) {
  Error error(fmt::format("cannot {} {}: {}", action, in_quotes(name),
                          std::generic_category().message(code)));
  error.system_code = code;
  return error;
}

size_t read_all(int descriptor, std::span<char> buffer, const std::string& name) {
  size_t filled = 0;
  while (filled < buffer.size()) {
    const ssize_t got = ::read(descriptor, buffer.data() + filled, buffer.size() - filled);
    if (got == 0) break;
    if (got > 0) filled += got;
    if (got < 0 && !waited_for(descriptor, POLLIN)) throw system_error("read", name, errno);
  }
  return filled;
}

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const ssize_t sent = ::write(descriptor, bytes.data(), bytes.size());
    if (sent > 0) bytes.remove_prefix(sent);
    if (sent < 0 && !waited_for(descriptor, POLLOUT)) throw system_error("write", name, errno);
  }
}

}  // namespace hazumi
