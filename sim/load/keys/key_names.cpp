#include "sim/load/keys/key_names.hpp"

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {

std::string file_key(std::string_view key, const KeyTable& table) {
  const std::string_view head = key.substr(0, key.find('.'));
  return (contains(table.sections(), head) || head == "actors" ? "" : "actors.") + std::string(key);
}

bool matches_pattern(std::string_view name, std::string_view pattern) {
  const auto fits = [](std::string_view part, std::string_view wanted) {
    return wanted == "NAME" || part == wanted;
  };
  return std::ranges::equal(split(name, '.'), split(pattern, '.'), fits);
}

}  // namespace hazumi
