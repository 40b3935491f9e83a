#pragma once

#include <atomic>
#include <span>
#include <string>

#include "sim/guest/host.hpp"

namespace hazumi {

/// Passes on what one process prints, made safe for a terminal, and remembers the end of it.
class Prints {
 public:
  /// `shown` counts the bytes passed on, for all the processes of one game.
  /// Lines that hold any of the `chatter` are passed over.
  Prints(const Host& host, std::atomic<int64_t>& shown, std::span<const std::string_view> chatter)
      : host_(host), shown_(shown), chatter_(chatter) {}

  void add_line(std::string_view line);

  /// Text that may begin and end within a line.
  void add(std::string_view text);

  /// Takes what has no line end yet as a line.
  void flush();

  /// The last few lines as one, or nothing.
  std::string last_words() const;

 private:
  const Host& host_;
  std::atomic<int64_t>& shown_;
  std::span<const std::string_view> chatter_;
  std::string unfinished_;
  std::string tail_;
};

}  // namespace hazumi
