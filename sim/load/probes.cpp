#include "sim/load/probes.hpp"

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

bool is_shown(const Probe& probe, const Settings& settings, const Content& content) {
  using Shown = Quantity::Shown;
  const Shown shown = probe.quantity->shown;
  if (shown == Shown::always || shown == Shown::on_request) return shown == Shown::always;
  const ActorParams& actor = settings.params.actors[probe.actor];
  if (shown == Shown::with_walls) return actor.platformer().moves.wall.is_on();
  if (shown == Shown::with_dash) return actor.platformer().moves.dash.ticks > 0;
  if (std::holds_alternative<PlatformParams>(actor.kind)) return false;
  if (shown == Shown::with_hazards && !content.platforms.empty()) return true;  // which may crush
  if (!content.zones) return false;
  const Zones& zones = *content.zones;
  return (shown == Shown::with_ladders ? zones.ladder
          : shown == Shown::with_goal  ? zones.goal
                                       : zones.hazard)
      .bounds()
      .has_value();
}

}  // namespace

size_t find_actor(const Settings& settings, std::string_view name) {
  const auto found = settings.actor_numbers.find(name);
  if (found != settings.actor_numbers.end()) return found->second;
  throw Error("there is no actor " + in_quotes(name),
              suggest(name, strings_of(settings.sources.actors, &ActorSource::name)));
}

std::vector<Probe> all_probes(const Settings& settings, const Content& content) {
  const auto table = quantity_table();
  std::vector<Probe> probes{{&table.front()}};
  for (size_t i = 0; i < settings.sources.actors.size(); ++i) {
    for (const Quantity& quantity : table) {
      if (holds(settings.sources.actors[i], quantity)) probes.push_back({&quantity, i});
    }
  }
  for (const Quantity& quantity : table.subspan(1)) {
    if (quantity.holder == Holder::world) probes.push_back({&quantity});
  }
  std::erase_if(probes, [&](const Probe& probe) { return !is_shown(probe, settings, content); });
  return probes;
}

std::optional<Probe> probe_named(const Settings& settings, std::string_view name) {
  const size_t dot = name.find('.');
  const auto actor = settings.actor_numbers.find(name.substr(0, dot));
  const bool has_actor = dot != std::string_view::npos && actor != settings.actor_numbers.end();
  for (const Quantity& quantity : quantity_table()) {
    if (quantity.holder == Holder::world && quantity.name == name) return Probe{&quantity};
    if (has_actor && quantity.name == name.substr(dot + 1) &&
        holds(settings.sources.actors[actor->second], quantity)) {
      return Probe{&quantity, actor->second};
    }
  }
  return std::nullopt;
}

std::string name_of(const Settings& settings, const Probe& probe) {
  if (probe.quantity->holder == Holder::world) return std::string(probe.quantity->name);
  return (settings.sources.actors[probe.actor].name + '.').append(probe.quantity->name);
}

std::string_view unit_of_column(std::string_view name) {
  for (const Quantity& quantity : quantity_table()) {
    if (quantity.name == name.substr(name.find('.') + 1)) return quantity.unit;
  }
  return {};
}

std::vector<std::string> names_shown_by(const Probe& probe, const Content& content) {
  if (probe.quantity->type == Quantity::Type::leaf) return content.actors[probe.actor].tree.labels;
  if (probe.quantity->type != Quantity::Type::clip) return {};
  return strings_of(content.actors[probe.actor].clips, &Clip::name);
}

}  // namespace hazumi
