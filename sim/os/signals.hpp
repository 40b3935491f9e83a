#pragma once

namespace hazumi::os {

/// Neither may do more than a signal handler can.
struct Reactions {
  void (*to_request)(int signal);  ///< the first request to stop, such as Ctrl-C
  void (*to_delay)();              ///< 0.3 s after that, and then every few milliseconds
};

/// It also makes a closed pipe or a file-size limit fail the write, and not end the process.
void catch_signals(Reactions reactions);

/// These end the process as the system would have, so that a calling shell sees why.
[[noreturn]] void die_of(int signal);
[[noreturn]] void die_of_closed_pipe();

}  // namespace hazumi::os
