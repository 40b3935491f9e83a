#include "sim/core/show/bursts.hpp"

#include <algorithm>

#include "sim/core/actors/kinds.hpp"

namespace hazumi {

size_t room_for_bursts(const Params& params) {
  constexpr size_t for_each_actor = 32;
  const auto has_any = [](const ActorParams& actor) {
    const auto* platformer = std::get_if<PlatformerParams>(&actor.kind);
    return actor.dust.jump + actor.dust.land + actor.dust.turn + actor.sparks.count > 0 ||
           (platformer != nullptr && platformer->moves.dash.afterimages > 0);
  };
  return for_each_actor * std::ranges::count_if(params.actors, has_any);
}

[[gnu::noinline]] void add_bursts(Show& show, const State& state, const Rules& rules,
                                  size_t index) {
  const Actor& actor = state.actors[index];
  const Body& body = actor.body;
  const ActorParams& params = rules.params.actors[index];
  Pose& pose = show.poses[index];
  const double heading =
      std::visit([&](const auto& self) { return heading_of(body, self); }, actor.kind);
  const auto add = [&](Burst::Kind kind, size_t owner, Vec2 at, double way) {
    constexpr uint64_t first_stream = uint64_t{1} << 32;  // the actors' trees have those before
    show.bursts[show.bursts_made % show.bursts.size()] = {
        kind,
        state.live_tick,
        owner,
        at,
        way,
        pose.cell,
        pose.scale_y,
        pose.lean,
        Random(rules.params.scene.seed, first_stream + show.bursts_made)};
    ++show.bursts_made;
  };
  const Box box = box_of(actor, params);
  const Vec2 feet{pose.at.x, box.bottom + pose.sunk};
  if (body.events.has(Event::jump) && params.dust.jump > 0) {
    const double side = body.events.has(Event::wall_jump) ? -heading : 0;
    add(Burst::Kind::jump, index, feet - Vec2{body.vx - side * box.width() / 2, body.vy}, heading);
  }
  if (body.events.has(Event::land) && body.impact > 1 && params.dust.land > 0) {
    add(Burst::Kind::land, index, feet, heading);
  }
  const bool skids = body.on_ground && heading == -pose.heading && body.vx * heading < 0;
  if (skids && params.dust.turn > 0) add(Burst::Kind::turn, index, feet, -heading);
  pose.heading = heading;
  if (body.events.has(Event::hurt) && rules.params.actors[body.hurt_by].sparks.count > 0) {
    const double way = state.actors[body.hurt_by].platformer().facing;
    add(Burst::Kind::sparks, body.hurt_by, box.middle() - Vec2{way * box.width() / 2, 0}, way);
  }
  if (const auto* self = std::get_if<Platformer>(&actor.kind);
      self != nullptr && self->moves.dash.tick > 0) {
    const DashParams& dash = params.platformer().moves.dash;
    if (int64_t{self->moves.dash.tick - 1} * dash.afterimages % dash.ticks < dash.afterimages) {
      add(Burst::Kind::afterimage, index, pose.at - Vec2{body.vx, body.vy}, heading);
    }
  }
}

}  // namespace hazumi
