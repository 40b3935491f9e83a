#pragma once

#include <atomic>
#include <string>

#include "sim/guest/host.hpp"

namespace hazumi {

/// Passes on what one process prints, made safe for a terminal, and remembers the end of it.
class Prints {
 public:
  /// `shown` counts the bytes passed on, for all the processes of one game.
  Prints(const Host& host, std::atomic<int64_t>& shown) : host_(host), shown_(shown) {}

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
  std::string unfinished_;
  std::string tail_;
};

}  // namespace hazumi
