#include "cli/signals.hpp"

#include "cli/progress_bar.hpp"
#include "sim/io/draft.hpp"
#include "sim/io/interruption.hpp"
#include "sim/os/signals.hpp"

namespace hazumi::cli {
namespace {

/// A guest needs nothing here, since it does not outlive hazumi.
void on_deadline() {
  if (!Draft::abandon_all()) return;
  ProgressBar::erase();
  os::die_of(interruption());
}

}  // namespace

void handle_signals() { os::catch_signals({interrupt, on_deadline}); }

}  // namespace hazumi::cli
