#include "sim/run/lanes/lanes.hpp"

#include <limits>

#include "sim/base/overloaded.hpp"
#include "sim/base/vectorise.hpp"
#include "sim/core/actors/ball.hpp"
#include "sim/core/actors/jump.hpp"
#include "sim/core/actors/walk.hpp"

namespace hazumi {
namespace {

Terrain terrain_in(const Lanes& lanes, int lane) {
  Lanes::Room room{};
  lanes.rooms.load(lane, room);
  return {room.floor, true, room.left_wall, room.right_wall};
}

Body body_in(const Lanes& lanes, int lane) {
  Body body;
  lanes.vertical.load(lane, body);
  lanes.horizontal.load(lane, body);
  return body;
}

PlatformerParams platformer_in(const Lanes& lanes, int lane, bool assisted) {
  PlatformerParams params;
  lanes.platformers.load(lane, params);
  if (assisted) lanes.assists.load(lane, params.assists);
  return params;
}

void store_height(Lanes& lanes, int lane, const Body& body, bool was_on_ground) {
  lanes.vertical.store(lane, body);
  lanes.landings.store(lane, Motion{.landed = body.on_ground && !was_on_ground});
}

void bounce_all(Lanes& lanes) {
  for (int lane = 0; lane < lanes.count; ++lane) {
    Body body = body_in(lanes, lane);
    const bool was_on_ground = body.on_ground;
    Ball ball;
    BallParams params;
    lanes.balls.load(lane, params);
    move(body, ball, params, terrain_in(lanes, lane));
    store_height(lanes, lane, body, was_on_ground);
    lanes.horizontal.store(lane, body);
  }
}

// The count is copied, or the compiler would have to allow for a timer being stored over it.
void jump_all(Lanes& lanes, Buttons buttons, Buttons before, bool assisted) {
  for (int lane = 0, count = lanes.count; lane < count; ++lane) {
    Body body = body_in(lanes, lane);
    const bool was_on_ground = body.on_ground;
    Platformer self{.applied = before};
    self.jump.coyote = was_on_ground ? 1 : 0;  // without assists, that is all that the timers hold
    if (assisted) lanes.timers.load(lane, self.jump);
    jump_and_fall(body, self, buttons, platformer_in(lanes, lane, assisted), plain_moves,
                  terrain_in(lanes, lane));
    store_height(lanes, lane, body, was_on_ground);
    if (assisted) lanes.timers.store(lane, self.jump);
  }
}

void walk_all(Lanes& lanes, Buttons buttons, bool assisted) {
  for (int lane = 0; lane < lanes.count; ++lane) {
    Body body = body_in(lanes, lane);
    Platformer self;
    walk(body, self, buttons, platformer_in(lanes, lane, assisted), plain_moves,
         terrain_in(lanes, lane));
    lanes.horizontal.store(lane, body);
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
  if (held.has(Button::left) == held.has(Button::right)) return walk_all(lanes, {}, assisted);
  if (held.has(Button::left)) return walk_all(lanes, Buttons::of(Button::left), assisted);
  walk_all(lanes, Buttons::of(Button::right), assisted);
}

HAZUMI_VECTORISED void move_all(Lanes& lanes, Buttons held, Detail detail) {
  switch (lanes.kind) {
    case ActorKind::platform: return;
    case ActorKind::ball: return bounce_all(lanes);
    case ActorKind::platformer:
      if (lanes.assisted) return control_all(lanes, held, detail, true);
      return control_all(lanes, held, detail, false);
  }
}

}  // namespace

void add_lane(Lanes& lanes, const State& state, const Rules& rules) {
  const int lane = lanes.count++;
  const Actor& actor = state.actors.front();
  store_height(lanes, lane, actor.body, actor.body.on_ground);
  lanes.horizontal.store(lane, actor.body);

  constexpr double far = std::numeric_limits<double>::infinity();
  const Terrain& terrain = rules.terrain;
  lanes.rooms.store(
      lane, Lanes::Room{terrain.floor.value_or(far), terrain.walls ? terrain.left_wall : -far,
                        terrain.walls ? terrain.right_wall : far});

  const auto add_ball = [&](const BallParams& params) {
    lanes.kind = ActorKind::ball;
    lanes.balls.store(lane, params);
  };
  const auto add_platformer = [&](const PlatformerParams& params) {
    lanes.kind = ActorKind::platformer;
    lanes.timers.store(lane, actor.platformer().jump);
    lanes.platformers.store(lane, params);
    lanes.assists.store(lane, params.assists);
    lanes.assisted = lanes.assisted || params.assists != AssistParams{};
  };
  const auto add_platform = [](const PlatformParams&) {};  // none is admitted
  std::visit(Overloaded{add_ball, add_platformer, add_platform}, rules.params.actors.front().kind);
}

void clear_lanes(Lanes& lanes) {
  lanes.count = lanes.tick = 0;
  lanes.assisted = false;
  lanes.applied = {};
}

void step_lanes(Lanes& lanes, Buttons held, Detail detail) {
  ++lanes.tick;
  move_all(lanes, held, detail);
  lanes.applied = held;
}

}  // namespace hazumi
