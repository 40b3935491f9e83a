#include "sim/core/step.hpp"

#include <algorithm>

#include "sim/core/actors/attack.hpp"
#include "sim/core/actors/carrying.hpp"
#include "sim/core/actors/fate.hpp"
#include "sim/core/actors/kinds.hpp"
#include "sim/core/control/behaviour.hpp"
#include "sim/core/start.hpp"

namespace hazumi {
namespace {

/// The trees of a large crowd do not stay in the caches, and lie too far apart to be foreseen.
void prefetch(const Tree& tree) {
  const size_t count = std::min<size_t>(tree.nodes.size(), 16);
  for (size_t i = 0; i < count; ++i) __builtin_prefetch(&tree.nodes[i]);
}

/// All trees look at the world as the last tick left it, its events included.
[[gnu::noinline]] void consult_trees(State& state, const Rules& rules, const Terrain& terrain,
                                     const Show& seen) {
  const std::vector<ActorContent>& actors = rules.content.actors;
  for (size_t i = 0; i < actors.size(); ++i) {
    if (i + 2 < actors.size()) prefetch(actors[i + 2].tree);
    if (actors[i].tree.nodes.empty() || state.actors[i].body.fallen) continue;
    state.actors[i].platformer().input.hold(think(state, rules, terrain, seen, i));
  }
}

/// Platforms have moved already.
[[gnu::always_inline]] inline void move_actor(Actor& actor, const ActorParams& params,
                                              const Terrain& terrain) {
  visit_kind(actor, params, [&]<class Kind>(Kind& self, const auto& tuning) {
    if constexpr (!std::is_same_v<Kind, Platform>) {
      const Vec2 from = actor.body.position();
      move(actor.body, self, tuning, terrain);
      if (!terrain.has_blocks()) return;
      if (terrain.zones != nullptr) meet_zones(actor, from, params, *terrain.zones);
      if (!terrain.platforms.empty()) {
        actor.fate.carrier = carrier_of(actor.body, extents_of(tuning), terrain);
      }
      if (!actor.body.fallen && is_below_level(terrain, actor.body.y, extents_of(tuning))) {
        take_out(actor, Event::fell, params);
      }
    }
  });
}

[[gnu::noinline]] void respawn(Actor& actor, const Rules& rules, const Terrain& terrain,
                               size_t index) {
  Actor fresh = starting_actor(rules, terrain, index);
  std::visit([&]<class Kind>(Kind& self) { come_back(self, std::get<Kind>(actor.kind)); },
             fresh.kind);
  fresh.fate.arrived = actor.fate.arrived;
  fresh.body.events.add(Event::respawn);
  actor = fresh;
}

void freeze_for_dash(State& state, const Actor& actor, const ActorParams& params) {
  if (!actor.body.events.has(Event::dash)) return;
  state.freeze = std::max(state.freeze, params.platformer().moves.dash.freeze);
}

/// With `keeps_events`, those that the actors have are of this tick.
void move_actors(State& state, const Rules& rules, const Terrain& terrain, Scratch& scratch,
                 bool keeps_events) {
  const Params& params = rules.params;
  bool swinging = false;
  for (size_t i = 0; i < state.actors.size(); ++i) {
    Actor& actor = state.actors[i];
    if (!keeps_events) actor.body.events = {};
    actor.body.hurt_by = 0;
    if (actor.body.fallen) {
      if (actor.fate.away > 0 && !actor.body.events.any() && --actor.fate.away == 0) {
        respawn(actor, rules, terrain, i);
      }
      continue;
    }
    move_actor(actor, params.actors[i], terrain);
    swinging |= is_swinging(actor);
    freeze_for_dash(state, actor, params.actors[i]);
  }
  if (swinging) resolve_hits(state, params, scratch.crowd);
}

/// The same where there is only a floor line and walls, so that nobody can die or fall out. The
/// terrain is spelt out anew, so that the compiler can see what it lacks.
void move_in_the_open(State& state, const Rules& rules, Scratch& scratch) {
  const Terrain& given = rules.terrain;
  bool swinging = false;
  auto params = rules.params.actors.begin();
  for (Actor& actor : state.actors) {
    actor.body.events = {};
    actor.body.hurt_by = 0;
    move_actor(actor, *params, {given.floor, given.walls, given.left_wall, given.right_wall});
    swinging |= is_swinging(actor);
    freeze_for_dash(state, actor, *params++);
  }
  if (swinging) resolve_hits(state, rules.params, scratch.crowd);
}

[[gnu::noinline]] void move_among_platforms(State& state, const Rules& rules, Scratch& scratch,
                                            const Show& seen) {
  Terrain terrain = rules.terrain;
  terrain.platforms = scratch.platforms;
  place_platforms(scratch.platforms, state, rules);
  if (rules.content.tree_nodes > 0) consult_trees(state, rules, terrain, seen);
  for (Actor& actor : state.actors) actor.body.events = {};
  move_platforms(state, rules, terrain, scratch.platforms);
  move_actors(state, rules, terrain, scratch, true);
}

void live_tick(State& state, const Rules& rules, Scratch& scratch, const Show& seen) {
  const Params& params = rules.params;
  ++state.live_tick;
  if (scratch.platforms.empty()) {
    if (rules.content.tree_nodes > 0) consult_trees(state, rules, rules.terrain, seen);
    if (rules.terrain.level == nullptr) {
      move_in_the_open(state, rules, scratch);
    } else {
      move_actors(state, rules, rules.terrain, scratch, false);
    }
  } else {
    move_among_platforms(state, rules, scratch, seen);
  }
  if (params.hitstop.hit == 0 && params.hitstop.land == 0) return;
  for (const Actor& actor : state.actors) {
    state.freeze = std::max(state.freeze, actor.body.reaction(params.hitstop));
  }
}

}  // namespace

void step(State& state, const Rules& rules, std::span<const Buttons> buttons, Scratch& scratch,
          const Show& seen) {
  ++state.tick;
  for (size_t i = 0; i < buttons.size(); ++i) {
    state.actors[rules.content.steered[i]].platformer().input.hold(buttons[i]);
  }
  state.frozen = state.freeze > 0;
  if (state.frozen) {
    --state.freeze;
  } else {
    live_tick(state, rules, scratch, seen);
  }
}

}  // namespace hazumi
