#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "sim/os/files.hpp"

namespace hazumi::os {

/// Our end of a pipe or a connection, or a port that listens. Only `wait_for` ever waits. One
/// thread at a time may use it, and it may be closed, in which case nothing comes or goes.
class Channel {
 public:
  static constexpr size_t largest_read = 1 << 18;

  /// Pictures go faster through a wide pipe, but a user may have only so many.
  enum class Width { usual, wide };
  using Readers = std::array<Channel*, 4>;

  Channel();
  Channel(Channel&& other) noexcept;
  Channel& operator=(Channel&& other) noexcept;
  ~Channel();

  /// `theirs` is the end for a child.
  static Channel pipe_to(Handle& theirs, Width width);
  static Channel pipe_from(Handle& theirs, Width width);

  /// Listens on the loopback address, at a port that the system chooses.
  static Channel listener(int& port);

  /// Closed if nobody is calling.
  Channel accept();

  bool is_open() const { return state_ != nullptr; }
  void close();

  /// Whether the last `wait_for` found something to read or accept, or the end.
  bool has_news() const { return is_open() && has_news_; }

  /// What has come, which is good until the next call. At the end of the stream, this closes.
  std::string_view read(size_t most = largest_read);

  /// How many of the bytes it took. None if the other end is closed.
  std::optional<size_t> write(std::string_view bytes);

  /// Whether closing it would lose bytes that it has taken.
  bool is_writing() const;

  /// Returns when a reader has news, the writer can take more, a signal is caught or the time is
  /// up. Any may be null.
  static void wait_for(const Readers& readers, Channel* writer, int milliseconds);

 private:
  struct State;

  explicit Channel(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
  bool has_news_ = false;
};

}  // namespace hazumi::os
