#include "sim/io/draft.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "sim/io/descriptor.hpp"

namespace hazumi {
namespace {

/// -1 where the system or the file system has no such files, or no /proc to name them through.
int open_nameless([[maybe_unused]] const std::string& folder) {
#ifdef O_TMPFILE
  static const bool can_link = ::access("/proc/self/fd", X_OK) == 0;
  if (can_link) return ::open((folder + '.').c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
#endif
  return -1;
}

/// The names that drafts have, or are about to. A signal handler cannot touch a real mutex.
struct HiddenNames {
  bool try_lock() { return !busy.test_and_set(); }
  void lock() {
    while (!try_lock()) std::this_thread::yield();
  }
  void unlock() { busy.clear(); }

  std::atomic_flag busy;
  std::set<std::string> all;
} hidden_names;

}  // namespace

Draft::Draft(std::string path, std::string name, Hiding hiding)
    : path_(std::move(path)),
      name_(std::move(name)),
      folder_(path_.substr(0, path_.rfind('/') + 1)) {
  int code = open(hiding);
  if (code == ENOENT) {
    std::error_code problem;
    std::filesystem::create_directories(folder_, problem);
    if (problem) throw system_error("make the folder", folder_, problem.value());
    code = open(hiding);
  }
  if (code != 0) throw system_error("write", name_, code);
}

Draft::~Draft() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!hidden_.empty()) ::unlink(hidden_.c_str());
  forget_hidden_name();
}

bool Draft::abandon_all() {
  if (!hidden_names.try_lock()) return false;  // and it stays locked, so that no more are named
  for (const std::string& name : hidden_names.all) ::unlink(name.c_str());
  return true;
}

/// Returns the system's code for what went wrong, or 0.
int Draft::open(Hiding hiding) {
  if (hiding == Hiding::best) descriptor_ = open_nameless(folder_);
  while (descriptor_ < 0) {
    choose_hidden_name();
    descriptor_ = ::open(hidden_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (const int problem = errno; descriptor_ < 0 && problem != EEXIST) {
      forget_hidden_name();
      return problem;
    }
  }
  return 0;
}

// A link cannot replace a file, so a nameless draft that must do so first takes a hidden name.
void Draft::publish() {
  if (hidden_.empty() && link_as(path_)) return;
  while (hidden_.empty()) {
    choose_hidden_name();
    if (!link_as(hidden_)) forget_hidden_name();
  }
  if (::close(std::exchange(descriptor_, -1)) != 0 ||
      std::rename(hidden_.c_str(), path_.c_str()) != 0) {
    throw system_error("write", name_, errno);
  }
  forget_hidden_name();
}

/// False if the name is taken.
bool Draft::link_as(const std::string& path) const {
  const std::string self = fmt::format("/proc/self/fd/{}", descriptor_);
  if (::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0) return true;
  if (errno != EEXIST) throw system_error("write", name_, errno);
  return false;
}

void Draft::choose_hidden_name() {
  static const pid_t process = ::getpid();
  static std::atomic<uint64_t> serial;
  forget_hidden_name();
  hidden_ = fmt::format("{}.hazumi-{}-{}.tmp", folder_, process, serial++);
  const std::lock_guard lock(hidden_names);
  hidden_names.all.insert(hidden_);
}

void Draft::forget_hidden_name() {
  if (hidden_.empty()) return;
  const std::lock_guard lock(hidden_names);
  hidden_names.all.erase(std::exchange(hidden_, {}));
}

}  // namespace hazumi
