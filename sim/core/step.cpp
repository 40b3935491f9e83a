#include "sim/core/step.hpp"

#include "sim/core/animation.hpp"
#include "sim/core/ball.hpp"
#include "sim/core/behaviour.hpp"
#include "sim/core/camera.hpp"
#include "sim/core/combat.hpp"
#include "sim/core/platformer.hpp"
#include "sim/core/pose.hpp"
#include "sim/core/squash.hpp"

namespace hazumi {
namespace {

/// All trees look at the world as the last tick left it, its events included.
void consult_trees(World& world, const Params& params, const Content& content) {
  for (size_t i = 0; i < world.actors.size(); ++i) {
    const Tree& tree = content.actors[i].tree;
    if (tree.nodes.empty() || world.actors[i].fallen) continue;
    world.actors[i].input.hold(think(world, i, tree, *params.actors[i].platformer()));
  }
}

void drive(Actor& actor, const PlatformerParams& params, const Terrain& terrain) {
  const Buttons held = actor.input.deliver();
  Buttons buttons = held;
  if (actor.stunned > 0) {
    --actor.stunned;
    actor.swing = 0;
    actor.applied = buttons = {};
  }
  swing(actor, buttons, params.attack);
  move_platformer(actor, buttons, params, terrain);
  actor.applied = held;  // so that a button held through a stun is not pressed anew
}

void move(Actor& actor, const ActorParams& params, const Terrain& terrain) {
  if (const BallParams* ball = params.ball()) {
    move_ball(actor, *ball, terrain);
  } else {
    drive(actor, *params.platformer(), terrain);
  }
  const bool can_fall_out = terrain.level != nullptr && !terrain.floor;
  if (!can_fall_out || actor.y - extents_of(params).above <= terrain.level->lowest()) return;
  actor.events.add(Event::fell);
  actor.fallen = true;
  actor.vx = actor.vy = actor.swing = 0;
}

void update_poses(World& world, const Params& params, const Content& content) {
  for (size_t i = 0; i < world.actors.size(); ++i) {
    Actor& actor = world.actors[i];
    if (actor.fallen && !actor.events.has(Event::fell)) continue;
    if (actor.pose.flash > 0 && !actor.events.has(Event::hurt)) --actor.pose.flash;
    squash_and_stretch(actor, params.actors[i].squash);
    if (!content.actors[i].clips.empty()) animate(actor, content.actors[i].clips);
    actor.pose.at = drawn_position(actor, params.actors[i], world.terrain);
  }
  follow(world, params, content);
}

void live_tick(World& world, const Params& params, const Content& content) {
  ++world.live_tick;
  if (content.has_trees) consult_trees(world, params, content);
  bool swinging = false;
  for (size_t i = 0; i < world.actors.size(); ++i) {
    Actor& actor = world.actors[i];
    actor.events = {};
    if (!actor.fallen) move(actor, params.actors[i], world.terrain);
    swinging |= actor.swing > 0;
  }
  if (swinging) resolve_hits(world, params);
  if (params.hitstop.hit == 0 && params.hitstop.land == 0) return;
  for (const Actor& actor : world.actors) {
    world.freeze = std::max(world.freeze, actor.reaction(params.hitstop));
  }
}

/// Everything is copied to locals, so that the compiler can see that nothing else changes it.
template <class Move>
[[gnu::flatten, gnu::noinline]] void move_solo(World& world, std::span<Motion> motions,
                                               const Move move) {
  const Terrain terrain{world.terrain.floor, world.terrain.walls, world.terrain.left_wall,
                        world.terrain.right_wall};
  Actor actor = world.actors.front();
  int tick = world.tick;
  for (Motion& motion : motions) {
    actor.events = {};
    move(actor, motion.buttons, terrain);
    motion = motion_of(actor, ++tick);
  }
  world.actors.front() = actor;
  world.live_tick = world.tick = tick;
}

/// With nobody to strike or be stunned by, only the controller is left. Where the assists are all
/// off, saying so as a constant lets the compiler drop them from its copy of the loop.
template <auto Control>
void control_solo(World& world, const PlatformerParams& tuning, std::span<Motion> motions) {
  const auto control = [tuning](bool assisted, Actor& actor, Buttons buttons,
                                const Terrain& terrain) {
    PlatformerParams known = tuning;
    if (!assisted) known.assists = {};
    Control(actor, buttons, known, terrain);
    actor.applied = buttons;
  };
  if (tuning.assists == AssistParams{}) {
    move_solo(world, motions, [control](auto&&... arguments) { control(false, arguments...); });
  } else {
    move_solo(world, motions, [control](auto&&... arguments) { control(true, arguments...); });
  }
}

}  // namespace

void step(World& world, const Params& params, const Content& content, Detail detail) {
  ++world.tick;
  for (size_t i = 0; i < world.actors.size(); ++i) {
    if (const auto& timeline = content.actors[i].timeline) {
      world.actors[i].input.follow(*timeline, world.tick);
    }
  }
  world.frozen = world.freeze > 0;
  if (world.frozen) {
    --world.freeze;
  } else {
    live_tick(world, params, content);
  }
  if (detail != Detail::poses && !content.trees_read_poses) return;
  if (!world.frozen) update_poses(world, params, content);
  shake(world, params.camera.shake);
}

bool is_solo(const Params& params, const Content& content) {
  return params.actors.size() == 1 && !content.level && !content.has_trees &&
         params.hitstop.land == 0;
}

void step_solo(World& world, const Params& params, const Content& content, Detail detail,
               std::span<Motion> motions) {
  if (const BallParams* ball = params.actors.front().ball()) {
    return move_solo(world, motions,
                     [tuning = *ball](Actor& actor, Buttons, const Terrain& terrain) {
                       move_ball(actor, tuning, terrain);
                     });
  }
  const Timeline* timeline = content.actors.front().timeline.get();
  Input& input = world.actors.front().input;
  for (int done = 0; done < std::ssize(motions);) {
    const int64_t until =
        timeline != nullptr ? input.follow(*timeline, world.tick + done + 1) : Timeline::endless;
    const Buttons held = input.deliver();
    const int64_t end = std::min(until - world.tick, std::ssize(motions));
    for (; done < end; ++done) motions[done].buttons = held;
  }
  const PlatformerParams& tuning = *params.actors.front().platformer();
  if (detail == Detail::heights) {
    return control_solo<move_platformer_vertically>(world, tuning, motions);
  }
  control_solo<move_platformer>(world, tuning, motions);
}

}  // namespace hazumi
