#include "sim/os/machine.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <thread>

#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hazumi::os {

std::vector<std::string> arguments(int argc, char** argv) { return {argv + 1, argv + argc}; }

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

void open_in_browser(const std::string& address) {
  const char* opener = uses_x11() ? "xdg-open" : "open";
  if (::fork() != 0) return;
  // In a session of its own, a browser that this starts is out of the reach of Ctrl-C.
  ::setsid();
  const int nothing = ::open("/dev/null", O_RDWR);
  for (const int stream : {0, 1, 2}) ::dup2(nothing, stream);
  ::execlp(opener, opener, address.c_str(), nullptr);
  ::_exit(1);
}

bool uses_x11() {
#ifdef __APPLE__
  return false;
#else
  return true;
#endif
}

int process_id() { return ::getpid(); }

int cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

int64_t addresses() {
  rlimit cap{RLIM_INFINITY, RLIM_INFINITY};
  ::getrlimit(RLIMIT_AS, &cap);
  return static_cast<int64_t>(std::min<rlim_t>(cap.rlim_cur, INT64_MAX));
}

// Under glibc each starts at 64 MiB, and there are up to eight for a core.
void limit_thread_heaps([[maybe_unused]] int64_t bytes) {
#ifdef M_ARENA_MAX
  const int64_t heaps = std::max<int64_t>(1, bytes / (64 << 20));
  if (heaps < 8 * cores()) ::mallopt(M_ARENA_MAX, static_cast<int>(heaps));
#endif
}

// Setting the first stops glibc from raising the others by itself, so they are set to its highest.
void grow_heaps_seldom() {
#ifdef M_TOP_PAD
  ::mallopt(M_TOP_PAD, 4 << 20);
  ::mallopt(M_MMAP_THRESHOLD, 32 << 20);
  ::mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

void ask_for_huge_pages([[maybe_unused]] std::span<std::byte> memory) {
#ifdef MADV_HUGEPAGE
  constexpr size_t huge_page = 2 << 20;
  void* start = memory.data();
  size_t bytes = memory.size();
  if (std::align(huge_page, huge_page, start, bytes) != nullptr) {
    ::madvise(start, bytes, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace hazumi::os
