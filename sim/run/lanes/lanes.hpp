#pragma once

#include "sim/core/simulation.hpp"
#include "sim/run/lanes/lane_array.hpp"
#include "sim/run/motion.hpp"

/// Many runs of one scene, stepped side by side with a lane for each.
///
/// It takes only what most sweeps are: one actor on a floor line, with no tree and no hit stop. The
/// runs share a timeline, and may differ in any number. The rules are those of `step`, called in
/// loops that the compiler vectorises; attacks, having nobody to strike, are left out.
namespace hazumi {

struct Lanes {
  /// A missing floor or wall is infinitely far away.
  struct Room {
    double floor;
    double left_wall;
    double right_wall;
  };

  int count = 0;
  int tick = 0;
  ActorKind kind = ActorKind::ball;
  bool assisted = false;  ///< some lane has an assist on
  Buttons applied;

  LaneArray<&Body::y, &Body::vy, &Body::on_ground> vertical;
  LaneArray<&Body::x, &Body::vx> horizontal;
  LaneArray<&Motion::landed> landings;
  LaneArray<&JumpTimers::coyote, &JumpTimers::buffer, &JumpTimers::hold, &JumpTimers::air_jumps>
      timers;

  LaneArray<&Room::floor, &Room::left_wall, &Room::right_wall> rooms;
  LaneArray<&BallParams::radius, &BallParams::gravity, &BallParams::restitution,
            &BallParams::friction>
      balls;
  LaneArray<&PlatformerParams::width, &PlatformerParams::max_speed, &PlatformerParams::acceleration,
            &PlatformerParams::friction, &PlatformerParams::gravity, &PlatformerParams::jump_speed,
            &PlatformerParams::jump_cut>
      platformers;
  LaneArray<&AssistParams::coyote_ticks, &AssistParams::buffer_ticks,
            &AssistParams::jump_hold_ticks, &AssistParams::fall_gravity,
            &AssistParams::apex_gravity, &AssistParams::apex_speed, &AssistParams::max_fall,
            &AssistParams::air_control, &AssistParams::air_friction, &AssistParams::air_jumps>
      assists;

  Motion motion(int lane) const {
    Body body;
    vertical.load(lane, body);
    horizontal.load(lane, body);
    Motion motion{.tick = tick,
                  .elapsed = tick > 0 ? 1.0 : 0.0,
                  .x = body.x,
                  .y = body.y,
                  .vx = body.vx,
                  .on_ground = body.on_ground,
                  .steered = applied.has(Button::left) != applied.has(Button::right)};
    landings.load(lane, motion);
    return motion;
  }
};

/// Adds a run that is at tick 0, to lanes that are not full and have not been stepped.
void add_lane(Lanes& lanes, const State& state, const Rules& rules);

/// Takes out every run, ready for more.
void clear_lanes(Lanes& lanes);

/// Advances every lane by one tick. With Detail::heights, a platformer's x and vx are left behind.
void step_lanes(Lanes& lanes, Buttons held, Detail detail);

}  // namespace hazumi
