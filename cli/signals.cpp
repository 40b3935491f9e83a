#include "cli/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>

#include "sim/base/error.hpp"

namespace hazumi::cli {
namespace {

constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP};

std::atomic<int> caught = 0;

void note_signal(int signal) { caught = signal; }

/// Leaves alone a signal that the caller had us ignore, as nohup does. No SA_RESTART, so that a
/// write blocked on a pipe returns.
void handle_interrupts(void (*handler)(int)) {
  for (const int signal : interrupts) {
    struct sigaction action {};
    ::sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;
    action = {};
    action.sa_handler = handler;
    ::sigaction(signal, &action, nullptr);
  }
}

}  // namespace

void turn_write_signals_into_errors() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

InterruptGuard::InterruptGuard() { handle_interrupts(note_signal); }
InterruptGuard::~InterruptGuard() { handle_interrupts(SIG_DFL); }

void stop_if_interrupted() {
  if (caught != 0) throw Error("interrupted");
}

int caught_signal() { return caught; }

void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(128 + signal);
}

}  // namespace hazumi::cli
