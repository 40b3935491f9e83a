#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hazumi {

/// A child process with its three standard streams on pipes. Every call that a guest needs of the
/// operating system is behind this class.
///
/// The child and all that it starts are killed when this is destroyed, or when hazumi dies in any
/// way. Only a descendant that starts a session of its own, as a daemon does, escapes.
class Process {
 public:
  /// No shell reads the command. A program without a slash is looked for on the PATH.
  Process(const std::vector<std::string>& command, const std::string& folder,
          const std::vector<std::string>& environment);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Queues bytes for its stdin. They go out while `wait` is called, so neither side can block the
  /// other.
  void send(std::string_view bytes) { unsent_ += bytes; }

  /// Drops whatever has not gone out.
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
  /// Closes a descriptor when it goes.
  struct Handle {
    int descriptor = -1;

    Handle() = default;
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { close(); }
    void close();
  };

  static void open_pipe(Handle& reading, Handle& writing);
  static std::string_view read_some(Handle& from, std::string& buffer);
  void write_some();
  void start_keeper();
  void kill();

  int child_ = 0;
  int keeper_ = 0;
  Handle input_;
  Handle output_;
  Handle errors_;
  Handle lifeline_;
  std::string unsent_;
  std::string out_buffer_;
  std::string err_buffer_;
};

}  // namespace hazumi
