#include "sim/io/draft.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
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

}  // namespace

Draft::Draft(std::string path, std::string name, Hiding hiding)
    : path_(std::move(path)),
      name_(std::move(name)),
      folder_(path_.substr(0, path_.rfind('/') + 1)) {
  if (open(hiding)) return;
  if (errno != ENOENT) throw system_error("write", name_, errno);
  std::error_code problem;
  std::filesystem::create_directories(folder_, problem);
  if (problem) throw system_error("make the folder", folder_, problem.value());
  if (!open(hiding)) throw system_error("write", name_, errno);
}

Draft::~Draft() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!hidden_.empty()) ::unlink(hidden_.c_str());
}

bool Draft::open(Hiding hiding) {
  if (hiding == Hiding::best) descriptor_ = open_nameless(folder_);
  while (descriptor_ < 0) {
    const std::string hidden = unused_neighbour();
    descriptor_ = ::open(hidden.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ >= 0) hidden_ = hidden;
    if (descriptor_ < 0 && errno != EEXIST) return false;
  }
  return true;
}

// A link cannot replace a file, so a nameless draft that must do so first takes a hidden name.
void Draft::publish() {
  if (hidden_.empty() && link_as(path_)) return;
  while (hidden_.empty()) {
    if (const std::string hidden = unused_neighbour(); link_as(hidden)) hidden_ = hidden;
  }
  if (::close(std::exchange(descriptor_, -1)) != 0 ||
      std::rename(hidden_.c_str(), path_.c_str()) != 0) {
    throw system_error("write", name_, errno);
  }
  hidden_.clear();
}

/// False if the name is taken.
bool Draft::link_as(const std::string& path) const {
  const std::string self = fmt::format("/proc/self/fd/{}", descriptor_);
  if (::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0) return true;
  if (errno != EEXIST) throw system_error("write", name_, errno);
  return false;
}

std::string Draft::unused_neighbour() const {
  static const pid_t process = ::getpid();
  static std::atomic<uint64_t> serial;
  return fmt::format("{}.hazumi-{}-{}.tmp", folder_, process, serial++);
}

}  // namespace hazumi
