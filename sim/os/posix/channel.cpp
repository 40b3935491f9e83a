#include "sim/os/channel.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "sim/base/system_error.hpp"

namespace hazumi::os {
namespace {

// Linux keeps a descriptor from children only if it is made so. macOS is told as each is spawned.
#ifdef __APPLE__
int private_pipe(int* ends) { return ::pipe(ends); }
int private_socket() { return ::socket(AF_INET, SOCK_STREAM, 0); }
int private_caller(int listener) { return ::accept(listener, nullptr, nullptr); }
#else
int private_pipe(int* ends) { return ::pipe2(ends, O_CLOEXEC); }
int private_socket() { return ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0); }
int private_caller(int listener) { return ::accept4(listener, nullptr, nullptr, SOCK_CLOEXEC); }
#endif

/// Returns our end, which is the first for reading or the second for writing.
int open_pipe(int ours, Handle& theirs, [[maybe_unused]] Channel::Width width) {
  std::array<int, 2> ends{};
  if (private_pipe(ends.data()) != 0) throw system_error("open a pipe to", "the game", errno);
  theirs.reset(ends[1 - ours]);
#ifdef F_SETPIPE_SZ  // only advice
  if (width == Channel::Width::wide) ::fcntl(ends[ours], F_SETPIPE_SZ, 1 << 20);
#endif
  return ends[ours];
}

bool is_only_not_yet() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

struct Channel::State : Handle {
  explicit State(int opened) : Handle(opened) { ::fcntl(descriptor, F_SETFL, O_NONBLOCK); }

  std::array<char, largest_read> buffer;  ///< unfilled, so that only what is read takes memory
};

Channel::Channel() = default;
Channel::Channel(std::unique_ptr<State> state) : state_(std::move(state)) {}
Channel::Channel(Channel&& other) noexcept = default;
Channel& Channel::operator=(Channel&& other) noexcept = default;
Channel::~Channel() = default;

void Channel::close() { state_.reset(); }

Channel Channel::pipe_to(Handle& theirs, Width width) {
  return Channel(std::make_unique<State>(open_pipe(1, theirs, width)));
}

Channel Channel::pipe_from(Handle& theirs, Width width) {
  return Channel(std::make_unique<State>(open_pipe(0, theirs, width)));
}

Channel Channel::listener(int& port) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* const name = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  auto state = std::make_unique<State>(private_socket());
  const int socket = state->descriptor;
  if (::bind(socket, name, size) != 0 || ::listen(socket, 4) != 0 ||
      ::getsockname(socket, name, &size) != 0) {
    throw system_error("open a loopback port for", "the game", errno);
  }
  port = ntohs(address.sin_port);
  return Channel(std::move(state));
}

Channel Channel::accept() {
  const int caller = is_open() ? private_caller(state_->descriptor) : -1;
  if (caller < 0) return {};
  const int yes = 1;
  ::setsockopt(caller, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  return Channel(std::make_unique<State>(caller));
}

std::string_view Channel::read(size_t most) {
  if (!is_open()) return {};
  auto& buffer = state_->buffer;
  const ssize_t got = ::read(state_->descriptor, buffer.data(), std::min(most, largest_read));
  if (got > 0) return {buffer.data(), static_cast<size_t>(got)};
  if (got == 0 || !is_only_not_yet()) close();
  return {};
}

std::optional<size_t> Channel::write(std::string_view bytes) {
  if (!is_open()) return std::nullopt;
  const ssize_t sent = ::write(state_->descriptor, bytes.data(), bytes.size());
  if (sent >= 0) return sent;
  return is_only_not_yet() ? std::optional<size_t>(0) : std::nullopt;
}

bool Channel::is_writing() const { return false; }

void Channel::wait_for(const Readers& readers, Channel* writer, int milliseconds) {
  const auto watch = [](const Channel* channel, short event) {
    const bool counts = channel != nullptr && channel->is_open();
    return pollfd{counts ? channel->state_->descriptor : -1, event, 0};
  };
  std::array<pollfd, std::tuple_size_v<Readers> + 1> watched{};
  for (size_t i = 0; i < readers.size(); ++i) watched[i] = watch(readers[i], POLLIN);
  watched.back() = watch(writer, POLLOUT);
  const bool any = ::poll(watched.data(), watched.size(), milliseconds) > 0;
  for (size_t i = 0; i < readers.size(); ++i) {
    if (readers[i] != nullptr) readers[i]->has_news_ = any && watched[i].revents != 0;
  }
}

}  // namespace hazumi::os
