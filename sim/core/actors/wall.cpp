#include "sim/core/actors/wall.hpp"

#include "sim/core/terrain/footing.hpp"

namespace hazumi {

void feel_for_wall(const Body& body, Platformer& self, Buttons buttons,
                   const PlatformerParams& params, const Terrain& terrain) {
  const auto is_within = [&](int side, double reach) {
    const Contact contact =
        move_x(terrain, body.position(), body.x + side * (reach + 1e-6), extents_of(params));
    return !body.on_ground && contact.stopped() &&
           !is_walkable(contact.normal, params.moves.footing);
  };
  const WallParams& wall = params.moves.wall;
  const int ahead = self.facing;
  self.moves.wall = is_within(ahead, wall.reach)    ? ahead
                    : is_within(-ahead, wall.reach) ? -ahead
                                                    : 0;
  const int pushing = across(buttons);
  self.moves.sliding = wall.slide_speed > 0 && pushing != 0 && is_within(pushing, 0);
}

}  // namespace hazumi
