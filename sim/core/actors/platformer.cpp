#include "sim/core/actors/platformer.hpp"

#include "sim/core/actors/attack.hpp"
#include "sim/core/actors/jump.hpp"
#include "sim/core/actors/walk.hpp"

namespace hazumi {

Platformer at_start(const PlatformerParams& params, const Body& body, Random random) {
  return {.facing = params.facing == Facing::left ? -1 : 1,
          .jump = {.coyote = body.on_ground ? params.assists.coyote_ticks + 1 : 0},
          .random = random};
}

void move(Body& body, Platformer& self, const PlatformerParams& params, const Terrain& terrain) {
  const Buttons held = self.input.deliver();
  Buttons buttons = held;
  if (self.stunned > 0) {
    --self.stunned;
    self.swing = 0;
    self.applied = buttons = {};
  }
  swing(body, self, buttons, params.attack);
  jump_and_fall(body, self, buttons, params, terrain);
  walk(body, self, buttons, params, terrain);
  self.applied = held;  // so that a button held through a stun is not pressed anew
}

void take_blow(Platformer& self, const AttackParams& attack) {
  if (attack.lift > 0) self.jump.coyote = self.jump.hold = 0;
  self.stunned = attack.stun;
}

}  // namespace hazumi
