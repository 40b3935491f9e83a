#pragma once

#include <type_traits>

#include "sim/base/limits.hpp"
#include "sim/base/ranges.hpp"
#include "sim/load/keys/parameter.hpp"

/// Turns a pointer to a member into a row's scope and typed setter, so that the table of
/// parameters names each field once.
namespace hazumi {

/// Where a struct of keys lives in the Settings.
template <class Struct>
struct Home;

#define HAZUMI_HOME(Struct, its_scope, its_source, path)                          \
  template <>                                                                     \
  struct Home<Struct> {                                                           \
    static constexpr Scope scope = Scope::its_scope;                              \
    static constexpr bool is_source = its_source;                                 \
    static auto& in(Settings& s, [[maybe_unused]] Owner owner) { return (path); } \
  }

HAZUMI_HOME(SceneParams, scene, false, s.params.scene);
HAZUMI_HOME(LevelParams, scene, false, s.params.level);
HAZUMI_HOME(CameraParams, scene, false, s.params.camera);
HAZUMI_HOME(ShakeParams, scene, false, s.params.camera.shake);
HAZUMI_HOME(HitStopParams, scene, false, s.params.hitstop);
HAZUMI_HOME(Sources, scene, true, s.sources);
HAZUMI_HOME(LevelSource, scene, true, s.sources.level);
HAZUMI_HOME(GameSource, scene, true, s.sources.game);
HAZUMI_HOME(ActorParams, actor, false, s.params.actors[owner.actor]);
HAZUMI_HOME(SquashParams, actor, false, Home<ActorParams>::in(s, owner).squash);
HAZUMI_HOME(BallParams, ball, false, std::get<BallParams>(Home<ActorParams>::in(s, owner).kind));
HAZUMI_HOME(PlatformerParams, platformer, false,
            std::get<PlatformerParams>(Home<ActorParams>::in(s, owner).kind));
HAZUMI_HOME(AssistParams, platformer, false, Home<PlatformerParams>::in(s, owner).assists);
HAZUMI_HOME(AttackParams, platformer, false, Home<PlatformerParams>::in(s, owner).attack);
HAZUMI_HOME(ControlParams, platformer, false, Home<PlatformerParams>::in(s, owner).moves.control);
HAZUMI_HOME(FootingParams, platformer, false, Home<PlatformerParams>::in(s, owner).moves.footing);
HAZUMI_HOME(WallParams, platformer, false, Home<PlatformerParams>::in(s, owner).moves.wall);
HAZUMI_HOME(DashParams, platformer, false, Home<PlatformerParams>::in(s, owner).moves.dash);
HAZUMI_HOME(PlatformParams, platform, false,
            std::get<PlatformParams>(Home<ActorParams>::in(s, owner).kind));
HAZUMI_HOME(DustParams, actor, false, Home<ActorParams>::in(s, owner).dust);
HAZUMI_HOME(SparkParams, platformer, false, Home<ActorParams>::in(s, owner).sparks);
HAZUMI_HOME(ActorSource, platformer, true, s.sources.actors[owner.actor]);
HAZUMI_HOME(SpriteSource, platformer, true, Home<ActorSource>::in(s, owner).sprite);

/// The same for a struct of which there is a list, with a wildcard in its keys for each one's name.
#define HAZUMI_MEMBER_HOME(Struct, its_scope, its_source, list)                             \
  template <>                                                                               \
  struct Home<Struct> {                                                                     \
    static constexpr Scope scope = Scope::its_scope;                                        \
    static constexpr bool is_source = its_source;                                           \
    static auto& all(auto& s, [[maybe_unused]] size_t actor) { return (list); }             \
    static auto& in(Settings& s, Owner owner) { return all(s, owner.actor)[owner.member]; } \
  }

HAZUMI_MEMBER_HOME(BackdropSource, scene, true, s.sources.level.backdrops);
HAZUMI_MEMBER_HOME(GameButton, scene, true, s.sources.game.buttons);
HAZUMI_MEMBER_HOME(GameParameter, scene, false, s.sources.game.params);
HAZUMI_MEMBER_HOME(GameProbe, scene, true, s.sources.game.probes);
HAZUMI_MEMBER_HOME(ClipSource, platformer, true, s.sources.actors[actor].clips);

template <class Struct>
inline constexpr Members members_of{
    [](const Settings& settings, size_t actor) {
      return strings_of(Home<Struct>::all(settings, actor), &Struct::name);
    },
    [](Settings& settings, size_t actor, const std::string& name) -> size_t {
      std::vector<Struct>& all = Home<Struct>::all(settings, actor);
      const auto found = std::ranges::find(all, name, &Struct::name);
      if (found != all.end()) return found - all.begin();
      limits::named_tables.check(std::ssize(all) + 1);
      all.push_back({.name = name});
      return all.size() - 1;
    }};

template <class Enum>
int choice_index(const Enum& value) {
  return static_cast<int>(value);
}

template <class Enum>
int choice_index(const std::optional<Enum>& value) {
  return value ? static_cast<int>(*value) : -1;
}

template <class Field>
Slot slot_of(Field& field) {
  if constexpr (std::is_constructible_v<Slot, Field*>) {
    return &field;
  } else {
    using Enum =
        typename std::conditional_t<std::is_enum_v<Field>, std::optional<Field>, Field>::value_type;
    return Choice{&field,
                  [](const void* at) { return choice_index(*static_cast<const Field*>(at)); },
                  [](void* at, int index) { *static_cast<Field*>(at) = static_cast<Enum>(index); }};
  }
}

template <class Struct, class Field>
Struct struct_of(Field Struct::*);

/// Completes `row` as the key of the field `Member`.
template <auto Member>
constexpr Parameter field(Parameter row, Traits traits = {}) {
  using Struct = decltype(struct_of(Member));
  using Where = Home<Struct>;
  if (row.scope == Scope::scene) row.scope = Where::scope;
  row.traits = traits;
  if (Where::is_source) row.traits.add(Trait::source);
  if (std::is_same_v<Struct, LevelSource>) row.traits.add(Trait::level);
  if constexpr (requires(Settings & settings) { Where::all(settings, 0); }) {
    row.members = &members_of<Struct>;
  }
  row.slot = [](Settings& settings, Owner owner) {
    return slot_of(Where::in(settings, owner).*Member);
  };
  return row;
}

}  // namespace hazumi
