#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hazumi::os {

/// Another program, which no shell starts and Ctrl-C does not reach. It and all that it starts are
/// killed when this is destroyed, or when hazumi dies in any way. Only a descendant that starts a
/// POSIX session of its own, as a daemon does, escapes.
class Child {
 public:
  struct Start {
    std::vector<std::string> command;      ///< a bare name is looked for on the PATH
    std::string folder;                    ///< where it starts, and its own path is taken from
    std::vector<std::string> environment;  ///< NAME=VALUE, over those of our own
    std::array<int, 3> streams;            ///< descriptors, or -1 for the null device
    std::string litter;  ///< a folder to remove if hazumi dies, where anything is left to do it
  };

  struct Exit {
    bool clean = false;
    std::string how;  ///< "exited with status 3"
  };

  explicit Child(const Start& start);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// None while it runs.
  std::optional<Exit> exit() const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace hazumi::os
