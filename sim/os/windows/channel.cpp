// Windows cannot say whether a pipe is ready, but it can start a transfer and say when that is
// done. So a channel has at most one read and one write under way, each with its own buffer.
#include "sim/os/channel.hpp"

#include <cerrno>
#include <vector>

#include "sim/base/system_error.hpp"
#include "sim/os/windows/win32.hpp"

namespace hazumi::os {
namespace {

constexpr DWORD wide_pipe = 1 << 20;
constexpr DWORD usual_pipe = 1 << 16;

/// Returns our end. Only a pipe with a name can have transfers under way.
int open_pipe(DWORD direction, Handle& theirs, Channel::Width width) {
  const std::string name = R"(\\.\pipe\)" + fresh_name();
  const std::wstring wide_name = to_utf16(name);
  const DWORD size = width == Channel::Width::wide ? wide_pipe : usual_pipe;
  Handle ours(descriptor_of(CreateNamedPipeW(
      wide_name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
      PIPE_REJECT_REMOTE_CLIENTS, 1, size, size, 0, nullptr)));
  const DWORD access = direction == PIPE_ACCESS_INBOUND ? GENERIC_WRITE | FILE_READ_ATTRIBUTES
                                                        : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
  theirs.reset(ours.descriptor < 0 ? -1 : open_shared(name, access, OPEN_EXISTING));
  if (theirs.descriptor < 0) throw system_error("open a pipe to", "the game", errno);
  return std::exchange(ours.descriptor, -1);
}

}  // namespace

struct Transfer {
  bool is_pending() const { return is_started && WaitForSingleObject(done(), 0) != WAIT_OBJECT_0; }

  HANDLE done() const { return handle_of(event.descriptor); }

  /// `call` is ReadFile or WriteFile. False if it failed at once.
  template <class Call>
  bool start(HANDLE file, const Call& call) {
    // The lowest bit keeps the result out of the completion port.
    overlapped = {.hEvent = LongToHandle(event.descriptor | 1)};
    is_started = call(file, bytes.data(), bytes.size(), nullptr, &overlapped) != FALSE ||
                 GetLastError() == ERROR_IO_PENDING;
    return is_started;
  }

  /// Waits for it. Returns how many bytes were moved, or none if it failed.
  std::optional<size_t> finish(HANDLE file) {
    DWORD moved = 0;
    if (!std::exchange(is_started, false)) return 0;
    if (GetOverlappedResult(file, &overlapped, &moved, TRUE) == FALSE) return std::nullopt;
    return moved;
  }

  Handle event{descriptor_of(CreateEventW(nullptr, TRUE, FALSE, nullptr))};
  OVERLAPPED overlapped{};
  std::string bytes;
  bool is_started = false;
};

struct Channel::State {
  enum class Kind { pipe, connection, listener };

  State(int opened, Kind its_kind) : descriptor(opened), kind(its_kind) {
    // A transfer is cancelled when the thread that started it ends, unless its file has a port.
    static HANDLE port = CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 0);
    CreateIoCompletionPort(file(), port, 0, 0);
  }

  ~State() {
    CancelIoEx(file(), nullptr);
    reading.finish(file());
    writing.finish(file());
    if (kind == Kind::pipe) os::close(descriptor);
    if (kind != Kind::pipe) closesocket(descriptor);
  }

  HANDLE file() const { return handle_of(descriptor); }

  /// Takes in what has come, and otherwise sees that a read is under way.
  bool look_for_news() {
    if (kind == Kind::listener) return WaitForSingleObject(reading.done(), 0) == WAIT_OBJECT_0;
    while (unread.empty() && !has_ended) {
      reading.bytes.resize(largest_read);
      if (!reading.is_started && !reading.start(file(), ReadFile)) return has_ended = true;
      if (reading.is_pending()) return false;
      const std::optional<size_t> got = reading.finish(file());
      has_ended = !got || (got == 0U && kind == Kind::connection);
      unread = {reading.bytes.data(), got.value_or(0)};
    }
    return true;
  }

  /// Whether bytes that were taken are still on their way. A socket may send only some at a time.
  bool keep_writing() {
    while (!writing.bytes.empty() && !is_deaf) {
      is_deaf = !writing.is_started && !writing.start(file(), WriteFile);
      if (writing.is_pending()) return true;
      const std::optional<size_t> sent = writing.finish(file());
      is_deaf |= !sent;
      writing.bytes.erase(0, sent.value_or(0));
    }
    return false;
  }

  int descriptor;
  Kind kind;
  Transfer reading;  ///< a listener uses only its event
  Transfer writing;
  std::string_view unread;
  bool has_ended = false;
  bool is_deaf = false;  ///< the other end takes no more
};

Channel::Channel() = default;
Channel::Channel(std::unique_ptr<State> state) : state_(std::move(state)) {}
Channel::Channel(Channel&& other) noexcept = default;
Channel& Channel::operator=(Channel&& other) noexcept = default;
Channel::~Channel() = default;

void Channel::close() { state_.reset(); }

Channel Channel::pipe_to(Handle& theirs, Width width) {
  const int ours = open_pipe(PIPE_ACCESS_OUTBOUND, theirs, width);
  return Channel(std::make_unique<State>(ours, State::Kind::pipe));
}

Channel Channel::pipe_from(Handle& theirs, Width width) {
  const int ours = open_pipe(PIPE_ACCESS_INBOUND, theirs, width);
  return Channel(std::make_unique<State>(ours, State::Kind::pipe));
}

Channel Channel::listener(int& port) {
  WSADATA version{};
  WSAStartup(MAKEWORD(2, 2), &version);
  sockaddr_in address{.sin_family = AF_INET};
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  auto* const name = reinterpret_cast<sockaddr*>(&address);
  int size = sizeof address;
  const SOCKET socket = ::socket(AF_INET, SOCK_STREAM, 0);
  auto state = std::make_unique<State>(static_cast<int>(socket), State::Kind::listener);
  if (!succeeded(::bind(socket, name, size) == 0 && ::listen(socket, 4) == 0 &&
                 ::getsockname(socket, name, &size) == 0 &&
                 WSAEventSelect(socket, state->reading.done(), FD_ACCEPT) == 0)) {
    throw system_error("open a loopback port for", "the game", errno);
  }
  port = ntohs(address.sin_port);
  return Channel(std::move(state));
}

Channel Channel::accept() {
  if (!is_open()) return {};
  ResetEvent(state_->reading.done());  // accepting sets it again if more are calling
  const SOCKET caller = ::accept(state_->descriptor, nullptr, nullptr);
  if (caller == INVALID_SOCKET) return {};
  // It is born with the listener's event, and without blocking.
  u_long no = 0;
  WSAEventSelect(caller, nullptr, 0);
  ioctlsocket(caller, FIONBIO, &no);
  const BOOL yes = TRUE;
  ::setsockopt(caller, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&yes), sizeof yes);
  return Channel(std::make_unique<State>(static_cast<int>(caller), State::Kind::connection));
}

std::string_view Channel::read(size_t most) {
  if (!is_open() || !state_->look_for_news()) return {};
  const std::string_view got = state_->unread.substr(0, most);
  state_->unread.remove_prefix(got.size());
  if (got.empty()) close();
  return got;
}

std::optional<size_t> Channel::write(std::string_view bytes) {
  if (is_writing()) return 0;
  if (!is_open() || state_->is_deaf) return std::nullopt;
  const std::string_view taken = bytes.substr(0, wide_pipe);
  state_->writing.bytes = taken;
  state_->keep_writing();
  return taken.size();
}

bool Channel::is_writing() const { return is_open() && state_->keep_writing(); }

void Channel::wait_for(const Readers& readers, Channel* writer, int milliseconds) {
  std::vector<HANDLE> events;
  const auto any_has_news = [&] {
    bool any = false;
    for (Channel* reader : readers) {
      if (reader == nullptr || !reader->is_open()) continue;
      any |= reader->has_news_ = reader->state_->look_for_news();
      events.push_back(reader->state_->reading.done());
    }
    return any;
  };
  if (any_has_news()) return;
  if (writer != nullptr && writer->is_open()) {
    if (!writer->is_writing()) return;
    events.push_back(writer->state_->writing.done());
  }
  if (events.empty()) return Sleep(milliseconds);
  WaitForMultipleObjects(events.size(), events.data(), FALSE, milliseconds);
  any_has_news();
}

}  // namespace hazumi::os
