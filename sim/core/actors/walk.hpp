#pragma once

#include <algorithm>

#include "sim/base/maths.hpp"
#include "sim/core/actors/platformer.hpp"
#include "sim/core/terrain/footing.hpp"

namespace hazumi {

/// A platformer's tick along x. Like the jump it is in a header, for the lanes to vectorise.

inline void steer(Body& body, Platformer& self, Buttons buttons, const PlatformerParams& params,
                  const ControlParams& control) {
  const AssistParams& assists = params.assists;
  const bool right = buttons.has(Button::right);
  const bool is_steered = right != buttons.has(Button::left);
  if (is_steered) {
    const double ahead = right ? body.vx : -body.vx;
    double rate =
        control.turn_acceleration && ahead < 0 ? *control.turn_acceleration : params.acceleration;
    if (control.approach > 0) rate += control.approach * std::max(0.0, params.max_speed - ahead);
    double gain = body.on_ground ? rate : rate * assists.air_control;
    if (control.turn_stops && ahead < 0) gain = std::min(gain, -ahead);
    self.facing = right ? 1 : -1;
    body.vx = right ? std::min(body.vx + gain, params.max_speed)
                    : std::max(body.vx - gain, -params.max_speed);
  }
  if (is_steered && control.friction_on_release) return;
  const double brake =
      control.drag > 0 ? params.friction + control.drag * std::abs(body.vx) : params.friction;
  body.vx = toward_zero(body.vx, body.on_ground ? brake : brake * assists.air_friction);
}

/// Moves along x by `speed`, following the ground.
inline void go_across(Body& body, double speed, const Extents& extents,
                      const FootingParams& footing, const Terrain& terrain) {
  const Contact contact =
      stride(terrain, body.position(), body.x + speed, extents, footing, body.on_ground);
  body.x = contact.at.x;
  body.y = contact.at.y;
  if (contact.stopped()) body.vx = 0;
}

inline void walk(Body& body, Platformer& self, Buttons buttons, const PlatformerParams& params,
                 const MoveParams& moves, const Terrain& terrain) {
  const double before = body.vx;
  if (moves.wall.is_on() && self.moves.locked > 0) {
    --self.moves.locked;
  } else {
    steer(body, self, buttons, params, moves.control);
  }
  go_across(body, moves.control.moves_first ? before : body.vx, extents_of(params), moves.footing,
            terrain);
}

}  // namespace hazumi
