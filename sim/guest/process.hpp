#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/guest/doorway.hpp"
#include "sim/guest/room.hpp"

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

/// A child process with its three standard streams on pipes. Every call that a guest needs of the
/// operating system is behind this class.
///
/// The child and all that it starts are killed when this is destroyed, or when hazumi dies in any
/// way. Only a descendant that starts a session of its own, as a daemon does, escapes.
class Process {
 public:
  explicit Process(const Invocation& invocation);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Queues bytes for its stdin. They go out while `wait` is called, so neither side can block the
  /// other.
  void send(std::string_view bytes) { unsent_ += bytes; }

  bool is_sending() const { return !unsent_.empty(); }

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

  struct Exit {
    bool clean = false;
    std::string how;  ///< "exited with status 3"
  };

  /// None while it runs.
  std::optional<Exit> exit() const;

 private:
  static void open_pipe(Handle& reading, Handle& writing);
  static std::string_view read_some(Handle& from, std::string& buffer);
  void write_some();
  void start_keeper(const std::string& room);
  void kill();

  bool uses_socket_;
  int child_ = 0;
  int keeper_ = 0;
  std::optional<Doorway> doorway_;  ///< until it has come through
  Handle input_;
  Handle output_;
  Handle errors_;
  Handle lifeline_;
  std::string unsent_;
  std::string out_buffer_;
  std::string err_buffer_;
};

}  // namespace hazumi
