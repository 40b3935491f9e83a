#include "sim/core/platformer.hpp"

#include <algorithm>

#include "sim/base/maths.hpp"

namespace hazumi {
namespace {

void jump(Actor& actor, Buttons buttons, const PlatformerParams& params) {
  if (buttons.without(actor.applied).has(Button::jump) && actor.on_ground) {
    actor.vy = -params.jump_speed;
    actor.events.add(Event::jump);
  }
  if (actor.applied.without(buttons).has(Button::jump) && actor.vy < 0) actor.vy *= params.jump_cut;
}

void fall(Actor& actor, const PlatformerParams& params, const Terrain& terrain) {
  actor.vy += params.gravity;
  const Contact contact = move_y(actor, extents_of(params), terrain);
  set_on_ground(actor, contact == Contact::ground);
  if (contact != Contact::none) actor.vy = 0;
}

void run(Actor& actor, Buttons buttons, const PlatformerParams& params, const Terrain& terrain) {
  const bool right = buttons.has(Button::right);
  if (right != buttons.has(Button::left)) {
    actor.facing = right ? 1 : -1;
    actor.vx = right ? std::min(actor.vx + params.acceleration, params.max_speed)
                     : std::max(actor.vx - params.acceleration, -params.max_speed);
  }
  actor.vx = toward_zero(actor.vx, params.friction);
  if (move_x(actor, extents_of(params), terrain)) actor.vx = 0;
}

}  // namespace

void move_platformer(Actor& actor, Buttons buttons, const PlatformerParams& params,
                     const Terrain& terrain) {
  jump(actor, buttons, params);
  fall(actor, params, terrain);
  run(actor, buttons, params, terrain);
  actor.applied = buttons;
}

}  // namespace hazumi
