#include "sim/core/step.hpp"

#include "sim/core/animation.hpp"
#include "sim/core/ball.hpp"
#include "sim/core/platformer.hpp"
#include "sim/core/pose.hpp"
#include "sim/core/squash.hpp"
#include "sim/core/start.hpp"

namespace hazumi {
namespace {

void read_timeline(Actor& actor, const Timeline* timeline, int tick) {
  if (timeline == nullptr || tick <= actor.held_until) return;
  const Timeline::Span span = timeline->at(tick);
  actor.held = span.held;
  actor.held_until = span.last_tick;
}

}  // namespace

void step(World& world, const Params& params, const Content& content, Detail) {
  const Terrain terrain = terrain_of(params);
  ++world.tick;
  for (size_t i = 0; i < world.actors.size(); ++i) {
    Actor& actor = world.actors[i];
    const ActorParams& tuning = params.actors[i];
    actor.events = {};
    read_timeline(actor, content.actors[i].timeline.get(), world.tick);
    if (const BallParams* ball = tuning.ball()) {
      move_ball(actor, *ball, terrain);
    } else {
      move_platformer(actor, actor.held, *tuning.platformer(), terrain);
      animate(actor, content.actors[i].clips);
    }
    squash_and_stretch(actor, tuning.squash);
    actor.pose.at = drawn_position(actor, tuning, terrain);
  }
}

}  // namespace hazumi
