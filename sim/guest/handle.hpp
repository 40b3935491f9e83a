#pragma once

#include <utility>

#include <unistd.h>

namespace hazumi {

/// Closes a descriptor when it goes.
struct Handle {
  int descriptor = -1;

  Handle() = default;
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() { reset(); }

  void reset(int other = -1) {
    if (const int old = std::exchange(descriptor, other); old >= 0) ::close(old);
  }
};

}  // namespace hazumi
