#pragma once

#include <functional>
#include <string_view>

namespace hazumi {

/// What a guest needs of the program around it. Any thread may call these.
struct Host {
  /// Passes on lines that are the game's own, or about it, each with its line end.
  std::function<void(std::string_view)> print = [](std::string_view) {};

  /// Is called often while a guest is waited for, and may throw to stop the work.
  std::function<void()> heartbeat = [] {};
};

}  // namespace hazumi
