#pragma once

#include "sim/base/maths.hpp"
#include "sim/core/actors/platformer.hpp"
#include "sim/core/terrain/collision.hpp"

namespace hazumi {

/// A platformer's tick along x. Like the jump it is in a header, for the lanes to vectorise.
inline void walk(Body& body, Platformer& self, Buttons buttons, const PlatformerParams& params,
                 const Terrain& terrain) {
  const AssistParams& assists = params.assists;
  const bool right = buttons.has(Button::right);
  if (right != buttons.has(Button::left)) {
    const double gain =
        body.on_ground ? params.acceleration : params.acceleration * assists.air_control;
    self.facing = right ? 1 : -1;
    body.vx = right ? std::min(body.vx + gain, params.max_speed)
                    : std::max(body.vx - gain, -params.max_speed);
  }
  body.vx = toward_zero(body.vx,
                        body.on_ground ? params.friction : params.friction * assists.air_friction);
  const Contact contact = move_x(terrain, body.position(), body.x + body.vx, extents_of(params));
  body.x = contact.at.x;
  if (contact.stopped()) body.vx = 0;
}

}  // namespace hazumi
