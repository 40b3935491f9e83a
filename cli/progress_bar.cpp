#include "cli/progress_bar.hpp"

#include <atomic>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "sim/io/interruption.hpp"
#include "sim/os/files.hpp"

namespace hazumi::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

std::atomic<bool> is_bar_shown = false;

}  // namespace

ProgressBar::ProgressBar(bool quiet) : enabled_(!quiet && is_interactive()) {}

void ProgressBar::erase() {
  if (is_bar_shown.exchange(false)) os::write(os::standard_error, erase_line);
}

void ProgressBar::update(int64_t done, int64_t total) {
  stop_if_interrupted();
  if (!enabled_ || done <= 0 || Clock::now() < next_update_) return;
  next_update_ = Clock::now() + std::chrono::milliseconds(100);

  constexpr int width = 30;
  const double share = std::min(1.0, static_cast<double>(done) / static_cast<double>(total));
  const double elapsed = std::chrono::duration<double>(Clock::now() - started_).count();
  const auto left = static_cast<int64_t>(elapsed * (1 - share) / share) + 1;
  print_raw(fmt::format("{}[{:<{}}] {:3}%  {}:{:02} left", erase_line,
                        std::string(static_cast<size_t>(share * width), '#'), width,
                        static_cast<int>(share * 100), left / 60, left % 60));
  is_bar_shown = true;
}

}  // namespace hazumi::cli
