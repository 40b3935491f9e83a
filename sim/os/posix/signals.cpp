#include "sim/os/signals.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>

#include <sys/time.h>

namespace hazumi::os {
namespace {

Reactions chosen_reactions;

/// No SA_RESTART, so that a call that is blocked on a pipe returns.
void set_handler(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  ::sigaction(signal, &action, nullptr);
}

void on_request(int signal) {
  static std::atomic_flag was_asked;
  if (was_asked.test_and_set()) return;
  chosen_reactions.to_request(signal);
  set_handler(SIGALRM, [](int) { chosen_reactions.to_delay(); });
  const itimerval deadline{.it_interval = {.tv_usec = 5'000}, .it_value = {.tv_usec = 300'000}};
  ::setitimer(ITIMER_REAL, &deadline, nullptr);
}

}  // namespace

void catch_signals(Reactions reactions) {
  chosen_reactions = reactions;
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction inherited {};
    ::sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) set_handler(signal, on_request);  // as under nohup
  }
}

void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(128 + signal);
}

void die_of_closed_pipe() { die_of(SIGPIPE); }

}  // namespace hazumi::os
