#include "sim/core/actors/attack.hpp"

namespace hazumi {

void swing(Body& body, Platformer& self, Buttons buttons, const AttackParams& params) {
  if (self.swing > 0 && ++self.swing > params.delay + params.ticks + params.recovery) {
    self.swing = 0;
  }
  if (self.swing == 0 && buttons.without(self.applied).has(Button::attack) && params.ticks > 0) {
    self.swing = 1;
    body.events.add(Event::attack);
  }
}

std::optional<Box> hit_box(const Actor& actor, const ActorParams& params) {
  const auto* self = std::get_if<Platformer>(&actor.kind);
  if (self == nullptr) return std::nullopt;
  const PlatformerParams& tuning = params.platformer();
  const AttackParams& attack = tuning.attack;
  if (self->swing <= attack.delay || self->swing > attack.delay + attack.ticks) return std::nullopt;
  const double x = actor.body.x;
  const double tip = x + self->facing * (tuning.width / 2 + attack.reach);
  const double middle = actor.body.y - tuning.height / 2;
  return Box{std::min(x, tip), middle - attack.height / 2, std::max(x, tip),
             middle + attack.height / 2};
}

}  // namespace hazumi
