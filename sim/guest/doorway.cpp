#include "sim/guest/doorway.hpp"

#include <cerrno>
#include <random>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include "sim/io/descriptor.hpp"

namespace hazumi {

Doorway::Doorway() {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* const name = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  listener_.reset(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  if (::bind(listener(), name, size) != 0 || ::listen(listener(), 4) != 0 ||
      ::getsockname(listener(), name, &size) != 0) {
    throw system_error("open a loopback port for", "the game", errno);
  }
  port_ = ntohs(address.sin_port);
  std::random_device chance;
  while (token_.size() < 32) token_ += fmt::format("{:08x}", chance());
}

std::vector<std::string> Doorway::environment() const {
  return {fmt::format("HAZUMI_PORT={}", port_), "HAZUMI_TOKEN=" + token_};
}

// A caller that says nothing gives way to the next, so it cannot keep the game out.
int Doorway::admit() {
  const int newcomer =
      caller() >= 0 ? -1 : ::accept4(listener(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK);
  if (newcomer >= 0) {
    caller_.reset(newcomer);
    heard_.clear();
    return -1;
  }
  std::string more(token_.size() - heard_.size(), '\0');
  const ssize_t got = ::read(caller(), more.data(), more.size());
  if (got > 0) heard_.append(more, 0, got);
  if (got > 0 && heard_.size() < token_.size()) return -1;
  if (heard_ != token_) {
    caller_.reset();
    return -1;
  }
  const int yes = 1;
  ::setsockopt(caller(), IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  listener_.reset();
  return std::exchange(caller_.descriptor, -1);
}

}  // namespace hazumi
