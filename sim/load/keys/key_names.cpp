#include "sim/load/keys/key_names.hpp"

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {

std::string file_key(std::string_view typed, const Naming& naming) {
  const std::string key(typed);
  const std::string_view head = head_of(typed);
  if (naming.head_is_actor) return "actors." + key;
  if (naming.has_game && head == typed) return std::string(game_parameter_prefix) + key;
  const bool is_section =
      head == "game" ? naming.has_game : contains(naming.table.sections(), head);
  return is_section || head == "actors" ? key : "actors." + key;
}

bool matches_pattern(std::string_view name, std::string_view pattern) {
  const auto fits = [](std::string_view part, std::string_view wanted) {
    return wanted == "NAME" || part == wanted;
  };
  return std::ranges::equal(split(name, '.'), split(pattern, '.'), fits);
}

}  // namespace hazumi
