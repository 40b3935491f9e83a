#include "sim/load/tree_conditions.hpp"

#include <algorithm>

#include "sim/base/error.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/load/map/spawns.hpp"
#include "sim/load/probes.hpp"

namespace hazumi {
namespace {

int index_of(const std::string& name, const std::vector<std::string>& names,
             const std::string& kind) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw Error("unknown " + kind + " " + in_quotes(name), suggest(name, names));
  }
  return static_cast<int>(found - names.begin());
}

WorldTest read_world_test(WrittenTest written, const TreeOwner& owner, bool& reads_poses) {
  const Settings& settings = owner.settings;
  if (const auto touch = read_touch(written)) {
    return TouchTest{find_actor(settings, touch->actor), boxes_named(owner.map, touch->object)};
  }
  const std::string own = settings.sources.actors[owner.actor].name + ".";
  if (written.subject.find('.') == std::string::npos && !probe_named(settings, written.subject)) {
    written.subject.insert(0, own);
  }
  const std::optional<Probe> probe = probe_named(settings, written.subject);
  if (!probe) {
    const auto name = [&](const Probe& each) { return name_of(settings, each); };
    throw Error("unknown column " + in_quotes(written.subject),
                suggest(written.subject, strings_of(all_probes(settings, owner.content), name)));
  }

  const Quantity& quantity = *probe->quantity;
  reads_poses |= quantity.is_pose;
  if (quantity.type == Quantity::Type::events && written.value.find('.') == std::string::npos) {
    written.value.insert(0, own);
  }
  if (quantity.is_text()) return read_text_test(written, *probe, settings, owner.content);
  const bool is_bare_flag = quantity.type == Quantity::Type::flag && !written.sign;
  return ProbeTest{*probe, is_bare_flag ? Comparison{.value = 1} : written.numeric()};
}

}  // namespace

Condition read_condition(std::string_view text, const TreeOwner& owner) {
  Condition condition;
  condition.formula = std::make_shared<const Formula<WorldTest>>(
      read_formula(text).map([&](const WrittenTest& test) {
        return read_world_test(test, owner, condition.reads_poses);
      }));
  return condition;
}

WorldTest read_text_test(const WrittenTest& written, const Probe& probe, const Settings& settings,
                         const Content& content) {
  const bool same = written.wants_same_text();
  if (probe.quantity->type != Quantity::Type::events) {
    const int index = index_of(written.value, names_shown_by(probe, content), "name");
    return ProbeTest{probe, {*written.sign, static_cast<double>(index)}};
  }
  const size_t dot = written.value.find('.');
  if (dot == std::string::npos) {
    throw Error(in_quotes(written.value) + " is no actor's event",
                "write it as ACTOR.EVENT, as in player.land");
  }
  const size_t actor = find_actor(settings, written.value.substr(0, dot));
  const int event = index_of(written.value.substr(dot + 1), strings_of(event_names), "event");
  return EventTest{actor, static_cast<Event>(event), same};
}

}  // namespace hazumi
