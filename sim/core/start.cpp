#include "sim/core/start.hpp"

#include "sim/core/pose.hpp"

namespace hazumi {
namespace {

double resolve(const Position& position, double canvas, std::optional<double> floor) {
  const double base =
      position.from_floor ? floor.value_or(canvas) : canvas * position.percent / 100;
  return base + position.offset;
}

/// Without a position, a platformer stands mid-floor and a ball hangs in the middle of the canvas.
Actor starting_actor(const ActorParams& params, const ActorContent& content,
                     const SceneParams& scene, const Terrain& terrain) {
  const Position middle{.percent = 50};
  const bool stands = params.platformer() != nullptr && terrain.floor;
  const Position usual_y = stands ? Position{.from_floor = true} : middle;

  Actor actor{.x = resolve(params.x.value_or(middle), scene.width, std::nullopt),
              .y = resolve(params.y.value_or(usual_y), scene.height, terrain.floor),
              .vx = params.vx,
              .vy = params.vy};
  actor.on_ground = terrain.floor && actor.y >= *terrain.floor - extents_of(params).below;
  actor.pose.at = drawn_position(actor, params, terrain);
  if (!content.clips.empty()) actor.pose.cell = content.clips.front().frames.front().cell;
  return actor;
}

}  // namespace

Terrain terrain_of(const Params& params) {
  Terrain terrain{.walls = params.level.walls,
                  .right_wall = static_cast<double>(params.scene.width)};
  if (params.level.floor) terrain.floor = resolve(*params.level.floor, params.scene.height, {});
  return terrain;
}

void start(World& world, const Params& params, const Content& content) {
  const Terrain terrain = terrain_of(params);
  world.tick = 0;
  world.frozen = false;
  world.floor = terrain.floor;
  world.camera = {params.scene.width / 2.0, params.scene.height / 2.0};
  world.actors.clear();
  for (size_t i = 0; i < params.actors.size(); ++i) {
    world.actors.push_back(
        starting_actor(params.actors[i], content.actors[i], params.scene, terrain));
  }
}

}  // namespace hazumi
