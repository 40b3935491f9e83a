#include "sim/core/platformer.hpp"

#include <algorithm>

#include "sim/base/maths.hpp"

namespace hazumi {
namespace {

/// One tick of one platformer. With every assist at its default, each factor is exactly 1 and each
/// window is the one tick that the plain rules have, so the numbers are the plain rules' too.
class Controller {
 public:
  Controller(Actor& actor, Buttons buttons, const PlatformerParams& params, const Terrain& terrain)
      : actor_(actor),
        timers_(actor.jump),
        buttons_(buttons),
        params_(params),
        assists_(params.assists),
        terrain_(terrain),
        extents_(extents_of(params)) {}

  void jump() {
    const bool pressed = buttons_.without(actor_.applied).has(Button::jump);
    bool cut = actor_.applied.without(buttons_).has(Button::jump);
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
    if (cut && actor_.vy < 0) actor_.vy *= params_.jump_cut;
  }

  void fall() {
    if (assists_.jump_hold_ticks > 0 && timers_.hold > 0 && buttons_.has(Button::jump)) {
      --timers_.hold;  // the launch speed is kept
    } else {
      timers_.hold = 0;
      actor_.vy += gravity();
    }
    if (assists_.max_fall > 0) actor_.vy = std::min(actor_.vy, assists_.max_fall);
    if (assists_.corner_correction > 0 && actor_.vy < 0 && terrain_.level != nullptr) {
      actor_.x = round_corner(terrain_, actor_.position(), actor_.y + actor_.vy, extents_,
                              assists_.corner_correction);
    }

    const double shortfall = move_y(actor_, extents_, terrain_, dropping_);
    set_on_ground(actor_, shortfall > 0);
    if (shortfall != 0) actor_.vy = timers_.hold = 0;
    if (actor_.on_ground) {
      timers_.coyote = assists_.coyote_ticks + 1;
      timers_.air_jumps = 0;
    } else if (timers_.coyote > 0) {
      --timers_.coyote;
    }
  }

  void run() {
    const bool right = buttons_.has(Button::right);
    if (right != buttons_.has(Button::left)) {
      const double gain =
          actor_.on_ground ? params_.acceleration : params_.acceleration * assists_.air_control;
      actor_.facing = right ? 1 : -1;
      actor_.vx = right ? std::min(actor_.vx + gain, params_.max_speed)
                        : std::max(actor_.vx - gain, -params_.max_speed);
    }
    actor_.vx = toward_zero(
        actor_.vx, actor_.on_ground ? params_.friction : params_.friction * assists_.air_friction);
    if (move_x(actor_, extents_, terrain_) != 0) actor_.vx = 0;
  }

 private:
  /// Down is held, and all that holds the actor up is one-way.
  bool wants_to_drop() const {
    return buttons_.has(Button::down) && actor_.on_ground &&
           is_supported(terrain_, actor_.position(), extents_) &&
           !is_supported(terrain_, actor_.position(), extents_, true);
  }

  void launch() {
    if (timers_.coyote == 0) ++timers_.air_jumps;
    timers_.buffer = timers_.coyote = 0;
    timers_.hold = assists_.jump_hold_ticks;
    actor_.vy = -params_.jump_speed;
    actor_.events.add(Event::jump);
  }

  double gravity() const {
    const double plain = actor_.vy > 0 ? params_.gravity * assists_.fall_gravity : params_.gravity;
    const bool at_apex = buttons_.has(Button::jump) && !actor_.on_ground &&
                         std::abs(actor_.vy) < assists_.apex_speed;
    return at_apex ? plain * assists_.apex_gravity : plain;
  }

  Actor& actor_;
  JumpTimers& timers_;
  Buttons buttons_;
  const PlatformerParams& params_;
  const AssistParams& assists_;
  const Terrain& terrain_;
  Extents extents_;
  bool dropping_ = false;
};

}  // namespace

void jump_and_fall(Actor& actor, Buttons buttons, const PlatformerParams& params,
                   const Terrain& terrain) {
  Controller controller(actor, buttons, params, terrain);
  controller.jump();
  controller.fall();
}

void run(Actor& actor, Buttons buttons, const PlatformerParams& params, const Terrain& terrain) {
  Controller(actor, buttons, params, terrain).run();
}

}  // namespace hazumi
