#include "sim/core/actors/dash.hpp"

#include <algorithm>

#include "sim/core/actors/jump.hpp"
#include "sim/core/actors/walk.hpp"

namespace hazumi {

namespace {

void start_dash(Body& body, Platformer& self, Buttons buttons, const DashParams& params) {
  const double up_or_down = params.directions == 8 ? along(buttons) : 0;
  if (across(buttons) != 0) self.facing = across(buttons);
  const double sideways = across(buttons) != 0 || up_or_down == 0 ? self.facing : 0;
  self.moves.dash = {
      .tick = 1, .used = self.moves.dash.used + 1, .aim = unit({sideways, up_or_down})};
  self.moves.climbing = false;
  self.moves.locked = self.jump.hold = 0;
  body.events.add(Event::dash);
}

/// It leaves the body no faster than it can run.
void end_dash(Body& body, DashState& state, const PlatformerParams& params) {
  state = {.used = state.used, .wait = params.moves.dash.cooldown};
  body.vx = std::clamp(body.vx, -params.max_speed, params.max_speed);
  body.vy = std::clamp(body.vy, -params.max_speed, params.max_speed);
}

}  // namespace

[[gnu::noinline]] bool dash(Body& body, Platformer& self, Buttons buttons,
                            const PlatformerParams& params, const Terrain& terrain) {
  const DashParams& tuning = params.moves.dash;
  DashState& state = self.moves.dash;
  const Buttons pressed = buttons.without(self.applied);
  if (state.tick > 0 && (state.tick++ == tuning.ticks || pressed.has(Button::jump))) {
    end_dash(body, state, params);
  }
  if (state.tick == 0) {
    if (body.on_ground || self.moves.climbing) state.used = 0;
    const bool is_ready = state.wait == 0 && state.used < tuning.count;
    state.wait = std::max(0, state.wait - 1);
    if (!is_ready || !pressed.has(Button::dash)) return false;
    start_dash(body, self, buttons, tuning);
  }
  body.vx = state.aim.x * tuning.speed;
  body.vy = state.aim.y * tuning.speed;
  self.jump.buffer = std::max(0, self.jump.buffer - 1);
  Jumper(body, self, buttons, params, params.moves, terrain).move(true);
  go_across(body, body.vx, extents_of(params), params.moves.footing, terrain);
  return true;
}

}  // namespace hazumi
