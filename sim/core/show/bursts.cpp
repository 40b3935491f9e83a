#include "sim/core/show/bursts.hpp"

#include <algorithm>

#include "sim/core/actors/kinds.hpp"
#include "sim/core/terrain/collision.hpp"

namespace hazumi {

namespace {

/// The turn that takes level ground to a face with this normal.
Rotation tilt_of(Vec2 normal) { return {-normal.y, normal.x}; }

Rotation tilt_under(Vec2 at, const ActorParams& params, const Terrain& terrain) {
  if (!terrain.has_slopes) return {};
  const Contact ground = move_y(terrain, at, at.y + 1, extents_of(params));
  return ground.is_slanted() ? tilt_of(ground.normal) : Rotation{};
}

}  // namespace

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
  const double heading = heading_of(actor);
  const auto add = [&](Burst::Kind kind, size_t owner, Vec2 at, double way, Rotation lean) {
    constexpr uint64_t first_stream = uint64_t{1} << 32;  // the actors' trees have those before
    show.bursts[show.bursts_made % show.bursts.size()] = {
        kind,
        state.live_tick,
        owner,
        at,
        way,
        pose.cell,
        pose.scale_y,
        lean,
        Random(rules.params.scene.seed, first_stream + show.bursts_made)};
    ++show.bursts_made;
  };
  const Box box = box_of(actor, params);
  const Vec2 feet{pose.at.x, box.bottom + pose.sunk};
  const Vec2 velocity{body.vx, body.vy};
  const auto raise_dust = [&](Burst::Kind kind, Vec2 back, double way) {
    add(kind, index, feet - back, way, tilt_under(body.position() - back, params, rules.terrain));
  };
  if (body.events.has(Event::wall_jump) && params.dust.jump > 0) {
    const double wall = actor.platformer().moves.wall;
    add(Burst::Kind::jump, index, feet - velocity + Vec2{wall * box.width() / 2, 0}, heading,
        tilt_of({-wall, 0}));
  } else if (body.events.has(Event::jump) && params.dust.jump > 0) {
    raise_dust(Burst::Kind::jump, velocity, heading);
  }
  if (body.events.has(Event::land) && body.impact > 1 && params.dust.land > 0) {
    raise_dust(Burst::Kind::land, {}, heading);
  }
  const bool skids = body.on_ground && heading == -pose.heading && body.vx * heading < 0;
  if (skids && params.dust.turn > 0) raise_dust(Burst::Kind::turn, {}, -heading);
  pose.heading = heading;
  if (body.events.has(Event::hurt) && rules.params.actors[body.hurt_by].sparks.count > 0) {
    const double way = state.actors[body.hurt_by].platformer().facing;
    add(Burst::Kind::sparks, body.hurt_by, box.middle() - Vec2{way * box.width() / 2, 0}, way, {});
  }
  if (const auto* self = std::get_if<Platformer>(&actor.kind);
      self != nullptr && self->moves.dash.tick > 0) {
    const DashParams& dash = params.platformer().moves.dash;
    if (int64_t{self->moves.dash.tick - 1} * dash.afterimages % dash.ticks < dash.afterimages) {
      add(Burst::Kind::afterimage, index, pose.at - velocity, heading, pose.lean);
    }
  }
}

}  // namespace hazumi
