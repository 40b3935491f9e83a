#include "sim/core/actors/platformer.hpp"

#include "sim/core/actors/attack.hpp"
#include "sim/core/actors/climb.hpp"
#include "sim/core/actors/dash.hpp"
#include "sim/core/actors/jump.hpp"
#include "sim/core/actors/walk.hpp"
#include "sim/core/actors/wall.hpp"

namespace hazumi {

Platformer at_start(const PlatformerParams& params, const Body& body, Random random) {
  return {.facing = params.facing == Facing::left ? -1 : 1,
          .jump = {.coyote = body.on_ground ? params.assists.coyote_ticks + 1 : 0},
          .random = random,
          .moves = {.is_plain = params.moves == plain_moves}};
}

namespace {

Buttons lagging(Buttons held, uint64_t& on_way, int lag) {
  const uint64_t arriving = on_way & 0xFF;
  on_way = on_way >> 8 | held.bits << 8 * (lag - 1);
  return {arriving};
}

[[gnu::always_inline]] inline void control(Body& body, Platformer& self,
                                           const PlatformerParams& params, const MoveParams& moves,
                                           const Terrain& terrain) {
  Buttons held = self.input.deliver();
  if (moves.control.lag > 0) held = lagging(held, self.moves.on_way, moves.control.lag);
  Buttons buttons = held;
  if (self.stunned > 0) {
    --self.stunned;
    self.swing = 0;
    self.applied = buttons = {};
  }
  swing(body, self, buttons, params.attack);
  if (moves.wall.is_on()) feel_for_wall(body, self, buttons, params, terrain);
  const bool has_moved = (moves.dash.ticks > 0 && dash(body, self, buttons, params, terrain)) ||
                         (terrain.zones != nullptr && climb(body, self, buttons, params, terrain));
  if (!has_moved) {
    if (moves.control.walks_first) walk(body, self, buttons, params, moves, terrain);
    jump_and_fall(body, self, buttons, params, moves, terrain);
    if (!moves.control.walks_first) walk(body, self, buttons, params, moves, terrain);
  }
  if (moves.wall.is_on()) self.moves.sliding &= !has_moved && body.vy > 0;
  self.applied = held;  // so that a button held through a stun is not pressed anew
}

[[gnu::noinline]] void control_with_moves(Body& body, Platformer& self,
                                          const PlatformerParams& params, const Terrain& terrain) {
  control(body, self, params, params.moves, terrain);
}

}  // namespace

void move(Body& body, Platformer& self, const PlatformerParams& params, const Terrain& terrain) {
  if (!self.moves.is_plain) return control_with_moves(body, self, params, terrain);
  control(body, self, params, plain_moves, terrain);
}

void come_back(Platformer& fresh, const Platformer& old) {
  fresh.input = {.held = old.input.held, .delivered = old.input.held};
  fresh.applied = old.input.held;
  fresh.leaf = old.leaf;
  fresh.random = old.random;
}

void take_blow(Platformer& self, const AttackParams& attack) {
  if (attack.lift > 0) self.jump.coyote = self.jump.hold = 0;
  self.stunned = attack.stun;
  self.moves.climbing = false;
  self.moves.dash.tick = 0;
}

}  // namespace hazumi
