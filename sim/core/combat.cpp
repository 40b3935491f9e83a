#include "sim/core/combat.hpp"

#include <bit>

#include "sim/core/body.hpp"

namespace hazumi {
namespace {

size_t words_per_striker(const World& world) { return (world.actors.size() + 63) / 64; }

/// Finds who is near a box without looking at everyone. Actors are hashed by the cell that their
/// position is in, and cells are as large as any body or hit box, so a search covers only a few.
class Crowd {
 public:
  explicit Crowd(World& world) : memory_(world.combat) {
    const Vec2 cell = memory_.cell;
    std::fill(memory_.first.begin(), memory_.first.end(), -1);
    for (int i = 0; i < std::ssize(world.actors); ++i) {
      const Actor& actor = world.actors[i];
      int& first = memory_.first[bucket(index(actor.x, cell.x), index(actor.y, cell.y))];
      memory_.next[i] = first;
      first = i;
    }
  }

  /// Calls `visit(actor)` for all whose bodies may overlap the box, some more than once.
  template <class Visit>
  void near(const Box& box, const Visit& visit) const {
    const Vec2 cell = memory_.cell;
    const Vec2 reach = memory_.reach;
    const int64_t last_row = index(box.bottom + reach.y, cell.y);
    const int64_t last_column = index(box.right + reach.x, cell.x);
    for (int64_t row = index(box.top - reach.y, cell.y); row <= last_row; ++row) {
      for (int64_t column = index(box.left - reach.x, cell.x); column <= last_column; ++column) {
        for (int i = memory_.first[bucket(column, row)]; i >= 0; i = memory_.next[i]) visit(i);
      }
    }
  }

 private:
  static int64_t index(double position, double cell) {
    return static_cast<int64_t>(std::floor(std::clamp(position / cell, -1e12, 1e12)));
  }

  size_t bucket(uint64_t column, uint64_t row) const {
    return ((column * 0x9E3779B97F4A7C15 + row * 0xC2B2AE3D27D4EB4F) >> 32) &
           (memory_.first.size() - 1);
  }

  CombatMemory& memory_;
};

void strike(Actor& striker, Actor& victim, const AttackParams& attack) {
  striker.events.add(Event::hit);
  victim.events.add(Event::hurt);
  victim.vx = striker.facing * attack.knockback;
  if (attack.lift > 0) {
    victim.vy = -attack.lift;
    victim.jump.coyote = victim.jump.hold = 0;
  }
  victim.stunned = attack.stun;
  victim.pose.flash = attack.flash;
}

}  // namespace

void swing(Actor& actor, Buttons buttons, const AttackParams& params) {
  if (actor.swing > 0 && ++actor.swing > params.delay + params.ticks + params.recovery) {
    actor.swing = 0;
  }
  if (actor.swing == 0 && buttons.without(actor.applied).has(Button::attack) && params.ticks > 0) {
    actor.swing = 1;
    actor.events.add(Event::attack);
  }
}

std::optional<Box> hit_box(const Actor& actor, const PlatformerParams& params) {
  const AttackParams& attack = params.attack;
  if (actor.swing <= attack.delay || actor.swing > attack.delay + attack.ticks) return std::nullopt;
  const double tip = actor.x + actor.facing * (params.width / 2 + attack.reach);
  const double middle = actor.y - params.height / 2;
  return Box{std::min(actor.x, tip), middle - attack.height / 2, std::max(actor.x, tip),
             middle + attack.height / 2};
}

void prepare_combat(World& world, const Params& params) {
  CombatMemory& memory = world.combat;
  memory.struck.resize(world.actors.size() * words_per_striker(world));
  memory.first.resize(std::bit_ceil(2 * world.actors.size()));
  memory.next.resize(world.actors.size());

  Vec2 reach;
  Vec2 cell;
  for (const ActorParams& actor : params.actors) {
    const Extents body = extents_of(actor);
    reach = {std::max(reach.x, body.side), std::max({reach.y, body.above, body.below})};
    if (const PlatformerParams* striker = actor.platformer()) {
      cell = {std::max(cell.x, striker->attack.reach + body.side),
              std::max(cell.y, striker->attack.height)};
    }
  }
  memory.reach = reach;
  memory.cell = {std::max(cell.x, 2 * reach.x), std::max(cell.y, 2 * reach.y)};
}

void resolve_hits(World& world, const Params& params) {
  std::optional<Crowd> crowd;
  const size_t words = words_per_striker(world);
  for (int i = 0; i < std::ssize(world.actors); ++i) {
    Actor& striker = world.actors[i];
    if (striker.swing == 0) continue;
    uint64_t* struck = &world.combat.struck[i * words];
    if (striker.swing == 1) std::fill_n(struck, words, 0);
    const PlatformerParams& tuning = *params.actors[i].platformer();
    const std::optional<Box> box = hit_box(striker, tuning);
    if (!box) continue;
    if (!crowd) crowd.emplace(world);
    crowd->near(*box, [&](int other) {
      Actor& victim = world.actors[other];
      if (other == i || victim.fallen) return;
      if (!overlap(*box, body_of(victim, extents_of(params.actors[other])))) return;
      const uint64_t bit = uint64_t{1} << other % 64;
      if ((struck[other / 64] & bit) != 0) return;
      struck[other / 64] |= bit;
      strike(striker, victim, tuning.attack);
    });
  }
}

}  // namespace hazumi
