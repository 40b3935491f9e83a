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

/// The trees of a large crowd do not stay in the caches, and lie too far apart to be foreseen.
void prefetch(const Tree& tree) {
  const size_t count = std::min<size_t>(tree.nodes.size(), 16);
  for (size_t i = 0; i < count; ++i) __builtin_prefetch(&tree.nodes[i]);
}

/// All trees look at the world as the last tick left it, its events included.
void consult_trees(World& world, const Params& params, const Content& content) {
  for (size_t i = 0; i < world.actors.size(); ++i) {
    if (i + 2 < world.actors.size()) prefetch(content.actors[i + 2].tree);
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
  jump_and_fall(actor, buttons, params, terrain);
  run(actor, buttons, params, terrain);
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

}  // namespace hazumi
