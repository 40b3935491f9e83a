#include "sim/run/games/fingerprints.hpp"

#include <cmath>

#include "sim/base/ranges.hpp"

namespace hazumi {
namespace {

struct Sketch {
  uint64_t hash = 0;

  template <class... Numbers>
  void add(Numbers... numbers) {
    ((hash = (hash + static_cast<uint64_t>(numbers)) * 0x9E3779B97F4A7C15, hash ^= hash >> 29),
     ...);
  }

  void add_rounded(double value, double step) {
    add(static_cast<int64_t>(
        std::floor(std::clamp(value / std::max(step, 1e-6), -1e15, 1e15) + 0.5)));
  }
};

bool watches_the_clock(std::span<const Probe> watched) {
  return contains(watched, "tick", [](const Probe& probe) { return probe.quantity->name; });
}

void sketch_player(Sketch& sketch, const Actor& actor, const PlatformerParams& params, int grain) {
  const Body& body = actor.body;
  const Platformer& self = actor.platformer();
  const MoveState& moves = self.moves;
  const double rise = std::max(params.jump_speed, params.max_speed);
  // Where a jump starts matters most, so the finest grains are finer still on the ground.
  const bool may_jump = body.on_ground || self.jump.coyote > 0;
  sketch.add_rounded(body.x, (may_jump && grain <= 2 ? 0.1 : 0.5) * grain * params.max_speed);
  sketch.add_rounded(
      body.y, moves.climbing ? grain * params.moves.footing.climb_speed : 0.3 * grain * rise);
  sketch.add_rounded(body.vx, grain * params.max_speed / 9);
  sketch.add_rounded(body.vy, grain * rise / 18);
  const Buttons steering = Buttons::of(Button::left, Button::right, Button::up, Button::down);
  sketch.add(body.on_ground, body.fallen, actor.fate.arrived, self.applied.without(steering).bits,
             self.jump.coyote > 0, self.jump.buffer > 0, self.jump.hold > 0, self.jump.air_jumps,
             (self.swing + grain - 1) / grain, self.stunned > 0);
  if (moves.is_plain && !moves.climbing) return;
  sketch.add(moves.climbing, moves.locked > 0, moves.dash.tick > 0, moves.dash.used,
             moves.dash.wait > 0, moves.on_way);
}

}  // namespace

Fingerprint Fingerprinter::of(const World& world, std::span<const Probe> watched, int grain) {
  if (grain == 0) return exact(world, watched);
  const State& state = world.state;
  const size_t player = world.rules.content.steered.front();
  const PlatformerParams& params = world.rules.params.actors[player].platformer();
  Sketch sketch;
  sketch_player(sketch, state.actors[player], params, grain);
  sketch.add(state.freeze > 0, watches_the_clock(watched) ? state.tick / grain : 0);

  // Another actor matters while it is watched, or within a second's run.
  for (size_t i = 0; i < state.actors.size(); ++i) {
    if (i == player) continue;
    const Body& body = state.actors[i].body;
    const Platform* platform = std::get_if<Platform>(&state.actors[i].kind);
    const double half = platform != nullptr
                            ? std::get<PlatformParams>(world.rules.params.actors[i].kind).width / 2
                            : 0;
    const bool is_near = length(body.position() - state.actors[player].body.position()) <
                         half + 60 * params.max_speed;
    if (!is_near && !contains(watched, i, &Probe::actor)) continue;
    sketch.add(i, platform != nullptr ? platform->leg : 0);
    sketch.add_rounded(body.x, grain * params.max_speed);
    sketch.add_rounded(body.y, grain * params.max_speed);
  }
  return {sketch.hash};
}

/// The clock and the last tick's events are left out where nothing will read them.
Fingerprint Fingerprinter::exact(const World& world, std::span<const Probe> watched) {
  const Content& content = world.rules.content;
  stripped_ = world.state;
  if (content.tree_nodes == 0) {
    const bool is_scripted = std::any_of(
        content.steered.begin() + 1, content.steered.end(),
        [&](size_t i) { return content.actors[i].timeline->length() > stripped_.tick; });
    if (!is_scripted && !watches_the_clock(watched)) stripped_.tick = -1;
    stripped_.live_tick = 0;
    for (Actor& actor : stripped_.actors) {
      actor.body.events = {};
      actor.body.impact = 0;
    }
  }
  const bool sees_poses =
      content.trees_read_poses || std::ranges::any_of(watched, [](const Probe& probe) {
        return probe.quantity->is_pose && probe.quantity->type != Quantity::Type::events;
      });
  return {hash_of(stripped_), !sees_poses};
}

}  // namespace hazumi
