#include "sim/run/games/named_columns.hpp"

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/load/probes.hpp"

namespace hazumi {
namespace {

constexpr std::string_view players = "player.";

}  // namespace

NamedColumns::NamedColumns(const std::vector<std::string>& names)
    : all_{{"tick", tick_id, "ticks", Column::Type::number}}, by_name_{{"tick", 0}} {
  for (size_t i = 0; i < names.size(); ++i) {
    const std::string name = lower_case(names[i]);
    if (by_name_.emplace(name, all_.size()).second) {
      all_.push_back({names[i], i, unit_of_column(name)});
    }
  }
}

std::optional<Column> NamedColumns::find(std::string_view name) const {
  const std::string own = lower_case(name);
  auto found = by_name_.find(own);
  if (found == by_name_.end() && is_bare_quantity(own)) {
    found = by_name_.find(std::string(players) + own);
  }
  if (found == by_name_.end() && own.starts_with(players) &&
      is_bare_quantity(own.substr(players.size()))) {
    found = by_name_.find(own.substr(players.size()));
  }
  if (found == by_name_.end()) return std::nullopt;
  Column column = all_[found->second];
  column.name = name;
  return column;
}

std::vector<std::string> NamedColumns::actors() const {
  std::vector<std::string> actors;
  for (const Column& column : all_) {
    const std::string name = same_in_any_case(column.name, "x") ? "player.x" : column.name;
    if (!lower_case(name).ends_with(".x")) continue;
    std::string actor = name.substr(0, name.size() - 2);
    if (same_in_any_case(actor, "player")) actor = "player";
    const bool is_no_one = same_in_any_case(actor, "camera") || same_in_any_case(actor, "pointer");
    if (!is_no_one && find(actor + ".y") && !contains(actors, actor)) actors.push_back(actor);
  }
  return actors;
}

}  // namespace hazumi
