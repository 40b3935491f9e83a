#include "sim/io/read_log.hpp"

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <tuple>

namespace hazumi {

namespace read_log {
namespace {

using Stamp = std::pair<std::filesystem::file_time_type, uintmax_t>;

Stamp stamp_now(const std::string& path) {
  std::error_code missing;
  return {std::filesystem::last_write_time(path, missing),
          std::filesystem::file_size(path, missing)};
}

struct Log {
  std::mutex lock;
  bool is_open = false;
  std::map<std::string, std::optional<Stamp>> files;
} record;

}  // namespace

void begin() {
  record.files.clear();
  record.is_open = true;
}

void add(const std::string& path) {
  if (!record.is_open) return;
  const std::lock_guard held(record.lock);
  if (std::optional<Stamp>& stamp = record.files[path]; !stamp) stamp = stamp_now(path);
}

void add_writable(const std::string& path) {
  if (!record.is_open) return;
  const std::lock_guard held(record.lock);
  record.files.try_emplace(path);
}

bool end() {
  record.is_open = false;
  for (auto& [path, stamp] : record.files) stamp = stamp ? *stamp : stamp_now(path);
  return !record.files.empty();
}

std::string take_change() {
  std::string changed;
  for (auto& [path, stamp] : record.files) {
    if (const Stamp now = stamp_now(path); stamp != now)
      std::tie(stamp, changed) = std::tie(now, path);
  }
  return changed;
}

}  // namespace read_log

}  // namespace hazumi
