#include "sim/load/columns.hpp"

#include <set>

#include "sim/base/error.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"

namespace hazumi {
namespace {

using Holder = Quantity::Holder;

bool holds(const ActorSource& actor, const Quantity& quantity) {
  return quantity.holder == Holder::actor ||
         (quantity.holder == Holder::platformer && actor.kind == ActorKind::platformer) ||
         (quantity.holder == Holder::tree && !actor.behaviour.empty());
}

}  // namespace

size_t find_actor(const Settings& settings, std::string_view name) {
  const auto found = settings.actor_numbers.find(name);
  if (found != settings.actor_numbers.end()) return found->second;
  throw Error("there is no actor " + in_quotes(name),
              suggest(name, strings_of(settings.sources.actors, &ActorSource::name)));
}

std::vector<Column> all_columns(const Settings& settings) {
  const auto table = quantity_table();
  std::vector<Column> columns{{"tick", {&table.front()}}};
  for (size_t i = 0; i < settings.sources.actors.size(); ++i) {
    const ActorSource& actor = settings.sources.actors[i];
    for (const Quantity& quantity : table) {
      if (!holds(actor, quantity)) continue;
      columns.push_back({actor.name + "." + std::string(quantity.name), {&quantity, i}});
    }
  }
  for (const Quantity& quantity : table.subspan(1)) {
    if (quantity.holder == Holder::world) {
      columns.push_back({std::string(quantity.name), {&quantity}});
    }
  }
  return columns;
}

Column find_column(const Settings& settings, std::string_view name) {
  const size_t dot = name.find('.');
  const auto actor = settings.actor_numbers.find(name.substr(0, dot));
  const bool has_actor = dot != std::string_view::npos && actor != settings.actor_numbers.end();
  for (const Quantity& quantity : quantity_table()) {
    if (quantity.holder == Holder::world && quantity.name == name) {
      return {std::string(name), {&quantity}};
    }
    if (has_actor && quantity.name == name.substr(dot + 1) &&
        holds(settings.sources.actors[actor->second], quantity)) {
      return {std::string(name), {&quantity, actor->second}};
    }
  }
  throw Error("unknown column " + in_quotes(name),
              suggest(name, strings_of(all_columns(settings), &Column::name)));
}

std::string_view unit_of_column(std::string_view name) {
  for (const Quantity& quantity : quantity_table()) {
    if (quantity.name == name.substr(name.find('.') + 1)) return quantity.unit;
  }
  return {};
}

std::vector<std::string> names_shown_by(const Probe& probe, const Content& content) {
  if (probe.quantity->text == Quantity::Text::leaf) return content.actors[probe.actor].tree.labels;
  if (probe.quantity->text != Quantity::Text::clip) return {};
  return strings_of(content.actors[probe.actor].clips, &Clip::name);
}

std::vector<Column> pick_columns(const Settings& settings, const std::vector<std::string>& names) {
  if (names.empty()) return all_columns(settings);
  std::vector<Column> columns;
  std::set<std::string_view> seen;
  for (const std::string& name : names) {
    if (!seen.insert(name).second) {
      throw Error("the column " + in_quotes(name) + " is named twice");
    }
    columns.push_back(find_column(settings, name));
  }
  return columns;
}

}  // namespace hazumi
