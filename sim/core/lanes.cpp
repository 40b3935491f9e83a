#include "sim/core/lanes.hpp"

#include <limits>

#include "sim/base/vectorise.hpp"
#include "sim/core/ball.hpp"
#include "sim/core/platformer.hpp"

namespace hazumi {
namespace {

Terrain terrain_in(const Lanes& lanes, int lane) {
  Lanes::Room room{};
  lanes.rooms.load(lane, room);
  return {room.floor, true, room.left_wall, room.right_wall};
}

Actor actor_in(const Lanes& lanes, int lane) {
  Actor actor;
  lanes.vertical.load(lane, actor);
  lanes.horizontal.load(lane, actor);
  return actor;
}

PlatformerParams platformer_in(const Lanes& lanes, int lane, bool assisted) {
  PlatformerParams params;
  lanes.platformers.load(lane, params);
  if (assisted) lanes.assists.load(lane, params.assists);
  return params;
}

void store_height(Lanes& lanes, int lane, const Actor& actor, bool was_on_ground) {
  lanes.vertical.store(lane, actor);
  lanes.landings.store(lane, Motion{.landed = actor.on_ground && !was_on_ground});
}

void bounce_all(Lanes& lanes) {
  for (int lane = 0; lane < lanes.count; ++lane) {
    Actor ball = actor_in(lanes, lane);
    const bool was_on_ground = ball.on_ground;
    BallParams params;
    lanes.balls.load(lane, params);
    move_ball(ball, params, terrain_in(lanes, lane));
    store_height(lanes, lane, ball, was_on_ground);
    lanes.horizontal.store(lane, ball);
  }
}

// The count is copied, or the compiler would have to allow for a timer being stored over it.
void jump_all(Lanes& lanes, Buttons buttons, Buttons before, bool assisted) {
  for (int lane = 0, count = lanes.count; lane < count; ++lane) {
    Actor actor = actor_in(lanes, lane);
    const bool was_on_ground = actor.on_ground;
    actor.applied = before;
    actor.jump.coyote = was_on_ground ? 1 : 0;  // without assists, that is all that the timers hold
    if (assisted) lanes.timers.load(lane, actor.jump);
    jump_and_fall(actor, buttons, platformer_in(lanes, lane, assisted), terrain_in(lanes, lane));
    store_height(lanes, lane, actor, was_on_ground);
    if (assisted) lanes.timers.store(lane, actor.jump);
  }
}

void run_all(Lanes& lanes, Buttons buttons, bool assisted) {
  for (int lane = 0; lane < lanes.count; ++lane) {
    Actor actor = actor_in(lanes, lane);
    run(actor, buttons, platformer_in(lanes, lane, assisted), terrain_in(lanes, lane));
    lanes.horizontal.store(lane, actor);
  }
}

/// Calls `action` with just that button of `held`, as a constant. Each case then gets its own copy
/// of a loop, with only the arithmetic that it needs.
template <class Action>
void with_only(Button button, Buttons held, const Action& action) {
  if (held.has(button)) return action(Buttons::of(button));
  action(Buttons{});
}

void control_all(Lanes& lanes, Buttons held, Detail detail, bool assisted) {
  with_only(Button::jump, lanes.applied, [&](Buttons before) {
    with_only(Button::jump, held, [&](Buttons now) { jump_all(lanes, now, before, assisted); });
  });
  if (detail == Detail::heights) return;
  if (held.has(Button::left) == held.has(Button::right)) return run_all(lanes, {}, assisted);
  if (held.has(Button::left)) return run_all(lanes, Buttons::of(Button::left), assisted);
  run_all(lanes, Buttons::of(Button::right), assisted);
}

HAZUMI_VECTORISED void move_all(Lanes& lanes, Buttons held, Detail detail) {
  if (lanes.are_balls) return bounce_all(lanes);
  if (lanes.assisted) return control_all(lanes, held, detail, true);
  control_all(lanes, held, detail, false);
}

}  // namespace

bool fits_a_lane(const Params& params, const Content& content) {
  return params.actors.size() == 1 && !content.level && !content.has_trees &&
         params.hitstop.land == 0;
}

void add_lane(Lanes& lanes, const World& world, const Params& params) {
  const int lane = lanes.count++;
  const Actor& actor = world.actors.front();
  store_height(lanes, lane, actor, actor.on_ground);
  lanes.horizontal.store(lane, actor);
  lanes.timers.store(lane, actor.jump);

  constexpr double far = std::numeric_limits<double>::infinity();
  const Terrain& terrain = world.terrain;
  lanes.rooms.store(
      lane, Lanes::Room{terrain.floor.value_or(far), terrain.walls ? terrain.left_wall : -far,
                        terrain.walls ? terrain.right_wall : far});

  const ActorParams& tuning = params.actors.front();
  lanes.are_balls = tuning.ball() != nullptr;
  if (lanes.are_balls) return lanes.balls.store(lane, *tuning.ball());
  lanes.platformers.store(lane, *tuning.platformer());
  lanes.assists.store(lane, tuning.platformer()->assists);
  lanes.assisted = lanes.assisted || tuning.platformer()->assists != AssistParams{};
}

void clear_lanes(Lanes& lanes) {
  lanes.count = lanes.tick = 0;
  lanes.assisted = false;
  lanes.input = {};
  lanes.applied = {};
}

void step_lanes(Lanes& lanes, const Content& content, Detail detail) {
  ++lanes.tick;
  if (const auto& timeline = content.actors.front().timeline) {
    lanes.input.follow(*timeline, lanes.tick);
  }
  const Buttons held = lanes.input.deliver();
  move_all(lanes, held, detail);
  lanes.applied = held;
}

}  // namespace hazumi
