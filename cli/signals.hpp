#pragma once

namespace hazumi::cli {

/// Makes a closed pipe or a file-size limit fail the write, rather than kill the process with its
/// temporary files still there.
void turn_write_signals_into_errors();

/// While one lives, Ctrl-C, SIGTERM and SIGHUP only make `stop_if_interrupted` throw, so that the
/// stack unwinds and cleans up.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();
};

void stop_if_interrupted();

/// The signal that a guard caught, or 0.
int caught_signal();

/// Ends the process as `signal` would have, so that a calling shell sees why.
[[noreturn]] void die_of(int signal);

}  // namespace hazumi::cli
