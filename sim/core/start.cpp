#include "sim/core/start.hpp"

#include "sim/core/camera.hpp"
#include "sim/core/combat.hpp"
#include "sim/core/pose.hpp"

namespace hazumi {
namespace {

double resolve(const Position& position, double canvas, std::optional<double> floor = {}) {
  const double base =
      position.from_floor ? floor.value_or(canvas) : canvas * position.percent / 100;
  return base + position.offset;
}

Terrain terrain_of(const Params& params, const Content& content) {
  Terrain terrain{.walls = params.level.walls,
                  .right_wall = static_cast<double>(params.scene.width),
                  .level = content.level.get()};
  if (params.level.floor) terrain.floor = resolve(*params.level.floor, params.scene.height);
  if (terrain.level != nullptr) {
    terrain.left_wall = terrain.level->bounds()->left;
    terrain.right_wall = terrain.level->bounds()->right;
  }
  return terrain;
}

/// The lowest place to stand at this x, if there is one.
std::optional<double> ground_at(const Terrain& terrain, double x, const Extents& extents) {
  if (terrain.level == nullptr) return terrain.floor;
  const Level& level = *terrain.level;
  std::optional<double> lowest = terrain.floor;
  level.near({x - extents.side, level.bounds()->top, x + extents.side, level.lowest()},
             [&](const Block& block) {
               const Vec2 at{x, block.box.top};
               if (at.y > lowest && is_supported(terrain, at, extents) &&
                   lifted_clear(level, at, extents) == at.y) {
                 lowest = at.y;
               }
             });
  return lowest;
}

/// Without a position an actor is at its spawn point. Failing that it is midway between the walls:
/// a platformer on the ground, or on the nearest ground to there, and a ball half way up.
Vec2 starting_position(const ActorParams& params, const ActorContent& content,
                       const SceneParams& scene, const Terrain& terrain) {
  const Extents extents = extents_of(params);
  Vec2 at{(terrain.left_wall + terrain.right_wall) / 2, scene.height / 2.0};
  if (content.spawn) at = *content.spawn - Vec2{0, extents.below};
  if (params.x) at.x = resolve(*params.x, scene.width);
  if (params.y) {
    const bool looks_down = params.y->from_floor && !terrain.floor;
    const Extents standing{extents.side, extents.above + extents.below};
    const auto floor = looks_down ? ground_at(terrain, at.x, standing) : terrain.floor;
    return {at.x, resolve(*params.y, scene.height, floor)};
  }
  if (content.spawn || params.ball() != nullptr) return at;

  const int columns = params.x || terrain.level == nullptr ? 0 : terrain.level->grid().columns;
  for (int step = 0; step <= columns; ++step) {
    const int cells = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
    const double x = cells == 0 ? at.x : at.x + cells * terrain.level->grid().cell.x;
    if (const auto ground = ground_at(terrain, x, extents)) return {x, *ground};
  }
  return at;
}

Actor starting_actor(const ActorParams& params, const ActorContent& content,
                     const SceneParams& scene, const Terrain& terrain) {
  const Extents extents = extents_of(params);
  Vec2 at = starting_position(params, content, scene, terrain);
  if (terrain.level != nullptr) at.y = lifted_clear(*terrain.level, at, extents);

  Actor actor{.x = at.x,
              .y = at.y,
              .vx = params.vx,
              .vy = params.vy,
              .on_ground = is_supported(terrain, at, extents)};
  if (const PlatformerParams* platformer = params.platformer()) {
    actor.facing = platformer->facing == Facing::left ? -1 : 1;
    actor.jump.coyote = actor.on_ground ? platformer->assists.coyote_ticks + 1 : 0;
    actor.pose.cell = content.clips.front().frames.front().cell;
  }
  actor.pose.at = drawn_position(actor, params, terrain);
  return actor;
}

}  // namespace

void start(World& world, const Params& params, const Content& content) {
  world.tick = world.live_tick = world.freeze = 0;
  world.frozen = false;
  world.terrain = terrain_of(params, content);
  world.actors.clear();
  size_t nodes = 0;
  for (size_t i = 0; i < params.actors.size(); ++i) {
    world.actors.push_back(
        starting_actor(params.actors[i], content.actors[i], params.scene, world.terrain));
    world.actors.back().mind = {.first_node = nodes, .random = Random(params.scene.seed, i + 1)};
    nodes += content.actors[i].tree.nodes.size();
  }
  world.nodes.assign(nodes, {});
  prepare_combat(world, params);

  const Position middle{.percent = 50};
  start_camera(world, params, content,
               {resolve(params.camera.x.value_or(middle), params.scene.width),
                resolve(params.camera.y.value_or(middle), params.scene.height)});
}

}  // namespace hazumi
