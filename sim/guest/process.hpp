#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/guest/doorway.hpp"
#include "sim/guest/room.hpp"
#include "sim/os/child.hpp"

namespace hazumi {

/// How a program is started. No shell reads the command, and a program without a slash is looked
/// for on the PATH.
struct Invocation {
  std::vector<std::string> command;
  std::string folder;
  std::vector<std::string> environment;  ///< NAME=VALUE, over those of our own
  bool uses_socket = false;  ///< it talks through a Doorway, and its stdout is only prints
  std::string room;          ///< a folder to remove if hazumi dies

  /// The same, in a room: which is also its folder, if it has none.
  Invocation in(const Room& its_room) const;
};

/// A child process with its three standard streams on pipes. It lives no longer than this does.
class Process {
 public:
  explicit Process(const Invocation& invocation);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Queues bytes for its stdin. They go out while `wait` is called, so neither side can block the
  /// other.
  void send(std::string_view bytes) { unsent_ += bytes; }

  /// Sends as many of them now as it will take.
  void flush();

  bool is_sending() const {
    return !unsent_.empty() || input_.is_writing() || output_.is_writing();
  }

  /// Drops whatever has not gone out. On a socket, an empty line stands for the end.
  void close_input();

  /// What came from it. The text is good until the next call.
  struct Output {
    std::string_view out;
    std::string_view err;
    bool ended = false;  ///< its stdout is closed
  };

  /// Returns as soon as anything comes, a signal is caught, or the time is up.
  Output wait(int milliseconds);

  using Exit = os::Child::Exit;

  /// None while it runs.
  std::optional<Exit> exit() const { return child_->exit(); }

 private:
  /// A socket goes both ways.
  os::Channel& input() { return uses_socket_ ? output_ : input_; }

  bool uses_socket_;
  bool takes_input_ = true;
  std::optional<Doorway> doorway_;  ///< until it has come through
  os::Channel input_;
  os::Channel output_;
  os::Channel errors_;
  std::string unsent_;
  std::optional<os::Child> child_;
};

}  // namespace hazumi
