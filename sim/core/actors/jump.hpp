#pragma once

#include "sim/core/actors/platformer.hpp"
#include "sim/core/terrain/collision.hpp"

namespace hazumi {

/// A platformer's tick along y. With every assist at its default, each factor is exactly 1 and each
/// window is the one tick that the plain rules have, so the numbers are the plain rules' too.
class Jumper {
 public:
  Jumper(Body& body, Platformer& self, Buttons buttons, const PlatformerParams& params,
         const Terrain& terrain)
      : body_(body),
        timers_(self.jump),
        buttons_(buttons),
        before_(self.applied),
        params_(params),
        assists_(params.assists),
        terrain_(terrain),
        extents_(extents_of(params)) {}

  void jump() {
    const bool pressed = buttons_.without(before_).has(Button::jump);
    bool cut = before_.without(buttons_).has(Button::jump);
    if (pressed) timers_.buffer = assists_.buffer_ticks + 1;
    if (timers_.buffer > 0) {
      --timers_.buffer;
      if (wants_to_drop()) {
        dropping_ = true;
        timers_.buffer = timers_.coyote = 0;
      } else if (timers_.coyote > 0 || (pressed && timers_.air_jumps < assists_.air_jumps)) {
        launch();
        cut = !buttons_.has(Button::jump);
      }
    }
    if (cut && body_.vy < 0) body_.vy *= params_.jump_cut;
  }

  void fall() {
    if (assists_.jump_hold_ticks > 0 && timers_.hold > 0 && buttons_.has(Button::jump)) {
      --timers_.hold;  // the launch speed is kept
    } else {
      timers_.hold = 0;
      body_.vy += gravity();
    }
    if (assists_.max_fall > 0) body_.vy = std::min(body_.vy, assists_.max_fall);
    if (assists_.corner_correction > 0 && body_.vy < 0 && terrain_.level != nullptr) {
      body_.x = round_corner(terrain_, body_.position(), body_.y + body_.vy, extents_,
                             assists_.corner_correction);
    }

    const Contact contact =
        move_y(terrain_, body_.position(), body_.y + body_.vy, extents_, dropping_);
    body_.y = contact.at.y;
    body_.set_on_ground(contact.is_ground());
    if (contact.stopped()) body_.vy = timers_.hold = 0;
    if (body_.on_ground) {
      timers_.coyote = assists_.coyote_ticks + 1;
      timers_.air_jumps = 0;
    } else if (timers_.coyote > 0) {
      --timers_.coyote;
    }
  }

 private:
  /// Down is held, and all that holds the actor up is one-way.
  bool wants_to_drop() const {
    return buttons_.has(Button::down) && body_.on_ground &&
           is_supported(terrain_, body_.position(), extents_) &&
           !is_supported(terrain_, body_.position(), extents_, true);
  }

  void launch() {
    if (timers_.coyote == 0) ++timers_.air_jumps;
    timers_.buffer = timers_.coyote = 0;
    timers_.hold = assists_.jump_hold_ticks;
    body_.vy = -params_.jump_speed;
    body_.events.add(Event::jump);
  }

  double gravity() const {
    const double plain = body_.vy > 0 ? params_.gravity * assists_.fall_gravity : params_.gravity;
    const bool at_apex =
        buttons_.has(Button::jump) && !body_.on_ground && std::abs(body_.vy) < assists_.apex_speed;
    return at_apex ? plain * assists_.apex_gravity : plain;
  }

  Body& body_;
  JumpTimers& timers_;
  Buttons buttons_;
  Buttons before_;
  const PlatformerParams& params_;
  const AssistParams& assists_;
  const Terrain& terrain_;
  Extents extents_;
  bool dropping_ = false;
};

inline void jump_and_fall(Body& body, Platformer& self, Buttons buttons,
                          const PlatformerParams& params, const Terrain& terrain) {
  Jumper jumper(body, self, buttons, params, terrain);
  jumper.jump();
  jumper.fall();
}

}  // namespace hazumi
