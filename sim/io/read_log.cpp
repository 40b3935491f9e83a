#include "sim/io/read_log.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <tuple>

#include "sim/os/files.hpp"

namespace hazumi::read_log {
namespace {

struct Log {
  std::mutex lock;
  bool is_open = false;
  std::map<std::string, std::optional<os::Stamp>> files;
} record;

}  // namespace

void begin() {
  record.files.clear();
  record.is_open = true;
}

void add(const std::string& path) {
  if (!record.is_open) return;
  const std::lock_guard held(record.lock);
  if (std::optional<os::Stamp>& stamp = record.files[path]; !stamp) stamp = os::stamp_of(path);
}

void add_writable(const std::string& path) {
  if (!record.is_open) return;
  const std::lock_guard held(record.lock);
  record.files.try_emplace(path);
}

bool end() {
  record.is_open = false;
  for (auto& [path, stamp] : record.files) stamp = stamp ? *stamp : os::stamp_of(path);
  return !record.files.empty();
}

std::string take_change() {
  std::string changed;
  for (auto& [path, stamp] : record.files) {
    if (const os::Stamp now = os::stamp_of(path); stamp != now) {
      std::tie(stamp, changed) = std::tie(now, path);
    }
  }
  return changed;
}

}  // namespace hazumi::read_log
