#include "sim/core/step.hpp"

#include <algorithm>

#include "sim/core/actors/attack.hpp"
#include "sim/core/actors/kinds.hpp"
#include "sim/core/control/behaviour.hpp"

namespace hazumi {
namespace {

/// The trees of a large crowd do not stay in the caches, and lie too far apart to be foreseen.
void prefetch(const Tree& tree) {
  const size_t count = std::min<size_t>(tree.nodes.size(), 16);
  for (size_t i = 0; i < count; ++i) __builtin_prefetch(&tree.nodes[i]);
}

/// All trees look at the world as the last tick left it, its events included.
[[gnu::noinline]] void consult_trees(State& state, const Rules& rules, const Show& seen) {
  const std::vector<ActorContent>& actors = rules.content.actors;
  for (size_t i = 0; i < actors.size(); ++i) {
    if (i + 2 < actors.size()) prefetch(actors[i + 2].tree);
    if (actors[i].tree.nodes.empty() || state.actors[i].body.fallen) continue;
    state.actors[i].platformer().input.hold(think(state, rules, seen, i));
  }
}

template <class Kind, class Tuning>
void move_or_fall_out(Body& body, Kind& self, const Tuning& tuning, const Terrain& terrain) {
  move(body, self, tuning, terrain);
  const bool can_fall_out = terrain.level != nullptr && !terrain.floor;
  if (!can_fall_out || body.y - extents_of(tuning).above <= terrain.level->lowest()) return;
  body.events.add(Event::fell);
  body.fallen = true;
  body.vx = body.vy = 0;
  fall_out(self);
}

void live_tick(State& state, const Rules& rules, Scratch& scratch, const Show& seen) {
  const Params& params = rules.params;
  ++state.live_tick;
  if (rules.content.tree_nodes > 0) consult_trees(state, rules, seen);

  bool swinging = false;
  for (size_t i = 0; i < state.actors.size(); ++i) {
    Actor& actor = state.actors[i];
    actor.body.events = {};
    actor.body.hurt_by = 0;
    if (actor.body.fallen) continue;
    visit_kind(actor, params.actors[i], [&](auto& self, const auto& tuning) {
      move_or_fall_out(actor.body, self, tuning, rules.terrain);
    });
    swinging |= is_swinging(actor);
  }
  if (swinging) resolve_hits(state, params, scratch.crowd);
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
