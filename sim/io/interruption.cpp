#include "sim/io/interruption.hpp"

#include <atomic>

#include "sim/base/error.hpp"

namespace hazumi {
namespace {

std::atomic<int> interrupting_signal = 0;

}  // namespace

void interrupt(int signal) {
  int none = 0;
  interrupting_signal.compare_exchange_strong(none, signal);
}

int interruption() { return interrupting_signal; }

void stop_if_interrupted() {
  if (interruption() != 0) throw Error("interrupted");
}

}  // namespace hazumi
