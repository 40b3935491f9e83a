#include "sim/os/signals.hpp"

#include <csignal>
#include <cstdlib>

#include "sim/os/windows/win32.hpp"

namespace hazumi::os {
namespace {

Reactions chosen_reactions;

/// For Ctrl-C, Ctrl-Break and a console that is closed. It has a thread of its own.
BOOL WINAPI on_request(DWORD /*event*/) {
  chosen_reactions.to_request(SIGINT);
  for (Sleep(300);; Sleep(5)) chosen_reactions.to_delay();
}

[[noreturn]] void end_with(DWORD status) {
  TerminateProcess(GetCurrentProcess(), status);
  std::abort();
}

}  // namespace

void catch_signals(Reactions reactions) {
  chosen_reactions = reactions;
  SetConsoleCtrlHandler(on_request, TRUE);
}

void die_of(int /*signal*/) { end_with(STATUS_CONTROL_C_EXIT); }

// Windows has no status for it, so this is the one that a POSIX shell would show.
void die_of_closed_pipe() { end_with(141); }

}  // namespace hazumi::os
