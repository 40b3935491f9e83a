#include "sim/core/actors/climb.hpp"

#include <algorithm>

#include "sim/core/actors/walk.hpp"

namespace hazumi {

namespace {

/// The ladder that the middle of a body is on, if it were `lower` by so much.
std::optional<Box> ladder_at(const Terrain& terrain, Vec2 at, const Extents& extents,
                             double lower = 0) {
  return piece_at(terrain.zones->ladder, at + Vec2{0, lower}, {extents.side / 4, extents.above});
}

/// One who is still rising from a jump off a ladder does not catch it again until up is pressed
/// anew.
bool takes_hold(const Body& body, const Platformer& self, Buttons buttons, const Terrain& terrain,
                const Extents& extents) {
  const Vec2 at = body.position();
  if (along(buttons) < 0) {
    return (body.vy >= 0 || !self.applied.has(Button::up)) && ladder_at(terrain, at, extents);
  }
  const bool has_one_below =
      piece_at(terrain.zones->ladder, at + Vec2{0, 1}, {extents.side / 4, 0.5}).has_value();
  return along(buttons) > 0 && has_one_below;
}

}  // namespace

[[gnu::noinline]] bool climb(Body& body, Platformer& self, Buttons buttons,
                             const PlatformerParams& params, const Terrain& terrain) {
  const Extents extents = extents_of(params);
  const FootingParams& footing = params.moves.footing;
  bool& climbing = self.moves.climbing;
  if (!climbing && !takes_hold(body, self, buttons, terrain, extents)) return false;
  self.jump = {.coyote = params.assists.coyote_ticks + 1};  // a ladder is as good as the ground
  climbing = !buttons.without(self.applied).has(Button::jump);
  if (!climbing) {
    body.vy = 0;
    return false;
  }

  const Vec2 from = body.position();
  const std::optional<Box> ladder = ladder_at(terrain, from, extents, std::max(0, along(buttons)));
  body.vx = across(buttons) * footing.climb_speed;
  body.vy = along(buttons) * footing.climb_speed;
  if (across(buttons) != 0) self.facing = across(buttons);
  Contact contact = move_y(terrain, from, from.y + body.vy, extents, true);
  if (contact.stopped() && ladder && body.vx == 0) {  // it edges into line with a narrow shaft
    const double middle =
        std::clamp(ladder->middle().x, from.x - footing.climb_speed, from.x + footing.climb_speed);
    const bool is_shaft =
        !move_y(terrain, {ladder->middle().x, contact.at.y}, contact.at.y + body.vy, extents, true)
             .stopped();
    if (is_shaft) contact = move_x(terrain, contact.at, middle, extents);
  }
  if (body.vy < 0 && !ladder_at(terrain, contact.at, extents)) {
    contact = move_y(terrain, contact.at, from.y + 1, extents);
  }

  body.x = contact.at.x;
  body.y = contact.at.y;
  if (contact.stopped()) body.vy = 0;
  body.set_on_ground(contact.is_ground());
  go_across(body, body.vx, extents, footing, terrain);
  climbing = !body.on_ground && ladder_at(terrain, body.position(), extents, 1);
  return true;
}

}  // namespace hazumi
