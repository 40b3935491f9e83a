#include "sim/core/actors/combat.hpp"

#include <bit>

#include "sim/base/limits.hpp"
#include "sim/core/actors/attack.hpp"
#include "sim/core/actors/kinds.hpp"

namespace hazumi {
namespace {

size_t words_per_striker(const State& state) { return (state.actors.size() + 63) / 64; }

/// Finds who is near a box without looking at everyone. Actors are hashed by the cell that their
/// position is in, and cells are as large as any body or hit box, so a search covers only a few.
class Crowd {
 public:
  Crowd(const State& state, CrowdHash& memory) : memory_(memory) {
    const Vec2 cell = memory_.cell;
    std::fill(memory_.first.begin(), memory_.first.end(), -1);
    for (int i = 0; i < std::ssize(state.actors); ++i) {
      const Body& body = state.actors[i].body;
      int& first = memory_.first[bucket(index(body.x, cell.x), index(body.y, cell.y))];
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

  CrowdHash& memory_;
};

void strike(State& state, int striker, int victim, const AttackParams& attack) {
  static_assert(limits::actors.most <= std::numeric_limits<decltype(Body::hurt_by)>::max());
  state.actors[striker].body.events.add(Event::hit);
  Body& body = state.actors[victim].body;
  body.events.add(Event::hurt);
  body.hurt_by = striker;
  body.vx = state.actors[striker].platformer().facing * attack.knockback;
  if (attack.lift > 0) body.vy = -attack.lift;
  std::visit([&](auto& self) { take_blow(self, attack); }, state.actors[victim].kind);
}

}  // namespace

void prepare_combat(State& state, const Params& params, CrowdHash& hash) {
  state.struck.assign(state.actors.size() * words_per_striker(state), 0);
  hash.first.resize(std::bit_ceil(2 * state.actors.size()));
  hash.next.resize(state.actors.size());

  Vec2 reach;
  Vec2 cell;
  for (const ActorParams& actor : params.actors) {
    const Extents body = extents_of(actor);
    reach = {std::max(reach.x, body.side), std::max({reach.y, body.above, body.below})};
    if (const auto* striker = std::get_if<PlatformerParams>(&actor.kind)) {
      cell = {std::max(cell.x, striker->attack.reach + body.side),
              std::max(cell.y, striker->attack.height)};
    }
  }
  hash.reach = reach;
  hash.cell = {std::max(cell.x, 2 * reach.x), std::max(cell.y, 2 * reach.y)};
}

[[gnu::noinline]] void resolve_hits(State& state, const Params& params, CrowdHash& hash) {
  std::optional<Crowd> crowd;
  const size_t words = words_per_striker(state);
  for (int i = 0; i < std::ssize(state.actors); ++i) {
    const Actor& striker = state.actors[i];
    if (!is_swinging(striker)) continue;
    uint64_t* struck = &state.struck[i * words];
    if (striker.platformer().swing == 1) std::fill_n(struck, words, 0);
    const std::optional<Box> box = hit_box(striker, params.actors[i]);
    if (!box) continue;

    if (!crowd) crowd.emplace(state, hash);
    crowd->near(*box, [&](int other) {
      const Actor& victim = state.actors[other];
      if (other == i || victim.body.fallen || std::holds_alternative<Platform>(victim.kind)) return;
      if (!overlap(*box, box_of(victim, params.actors[other]))) return;
      const uint64_t bit = uint64_t{1} << other % 64;
      if ((struck[other / 64] & bit) != 0) return;
      struck[other / 64] |= bit;
      strike(state, i, other, params.actors[i].platformer().attack);
    });
  }
}

}  // namespace hazumi
