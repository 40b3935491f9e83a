#include "cli/signals.hpp"

#include <csignal>
#include <cstdlib>

#include <sys/time.h>

#include "cli/progress_bar.hpp"
#include "sim/io/draft.hpp"
#include "sim/io/interruption.hpp"

namespace hazumi::cli {
namespace {

/// No SA_RESTART, so that a call that is blocked on a pipe returns.
void set_handler(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  ::sigaction(signal, &action, nullptr);
}

/// A guest needs nothing here, since its keeper cleans up after it.
void on_deadline(int /*signal*/) {
  if (!Draft::abandon_all()) return;
  ProgressBar::erase();
  die_of(interruption());
}

void on_interrupt(int signal) {
  if (interruption() != 0) return;
  interrupt(signal);
  set_handler(SIGALRM, on_deadline);
  const itimerval deadline{.it_interval = {.tv_usec = 5'000}, .it_value = {.tv_usec = 300'000}};
  ::setitimer(ITIMER_REAL, &deadline, nullptr);
}

}  // namespace

void handle_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction inherited {};
    ::sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) set_handler(signal, on_interrupt);  // as under nohup
  }
}

void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(128 + signal);
}

}  // namespace hazumi::cli
