#include "sim/io/read_log.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "sim/io/paths.hpp"
#include "sim/os/files.hpp"

namespace hazumi::read_log {
namespace {

struct Log {
  std::mutex lock;
  bool is_open = false;
  std::map<std::string, std::optional<os::Stamp>> files;
  std::set<std::string> read_by_games;  ///< as real paths
} record;

}  // namespace

void begin() {
  record.files.clear();
  record.read_by_games.clear();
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

void add_for_game(const std::string& path) {
  add(path);
  if (!is_file(path)) return;
  const std::lock_guard held(record.lock);
  record.read_by_games.insert(real_path(path));
}

bool has_game_read(const std::string& path) {
  const std::lock_guard held(record.lock);
  return !record.read_by_games.empty() && record.read_by_games.contains(real_path(path));
}

bool end() {
  record.is_open = false;
  for (auto& [path, stamp] : record.files) stamp = stamp ? *stamp : os::stamp_of(path);
  return !record.files.empty();
}

std::string take_change() {
  const std::lock_guard held(record.lock);
  std::string changed;
  for (auto& [path, stamp] : record.files) {
    const os::Stamp now = os::stamp_of(path);
    if (std::exchange(stamp, now).value_or(now) != now) changed = path;
  }
  return changed;
}

}  // namespace hazumi::read_log
