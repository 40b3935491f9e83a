#include "sim/run/lanes/admission.hpp"

#include <algorithm>

#include "sim/load/keys/bind.hpp"
#include "sim/load/keys/describe.hpp"

namespace hazumi {

bool fits_lanes(const Settings& settings, std::span<const Key> varied) {
  const auto is_carried = [](const Key& key) { return key.is(Trait::in_lanes); };
  if (settings.params.actors.size() != 1 ||
      settings.sources.actors.front().kind == ActorKind::platform ||
      !std::ranges::all_of(varied, is_carried)) {
    return false;
  }

  Settings own = settings;
  Settings plain{settings.table};
  add_actor(plain, own.sources.actors.front().name, own.sources.actors.front().kind);
  return std::ranges::all_of(keys_of(own), [&](const Key& key) {
    return is_carried(key) || key.is(Trait::level) ||
           (!key.parameter->has_wildcard() &&
            json_text(value_of(own, key)) == json_text(value_of(plain, key)));
  });
}

}  // namespace hazumi
