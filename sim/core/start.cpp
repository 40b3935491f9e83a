#include "sim/core/start.hpp"

#include "sim/core/actors/carrying.hpp"
#include "sim/core/actors/kinds.hpp"
#include "sim/core/terrain/obstacle.hpp"

namespace hazumi {
namespace {

/// The lowest place to stand at this x, if there is one.
std::optional<double> ground_at(const Terrain& terrain, double x, const Extents& extents) {
  if (terrain.level == nullptr) return terrain.floor;
  const Level& level = *terrain.level;
  std::optional<double> lowest = terrain.floor;
  level.near({x - extents.side, level.bounds()->top, x + extents.side, level.lowest()},
             [&](const Block& block, Surface whose) {
               const Vec2 at{x, Obstacle(block, extents).top_at(x)};
               if (at.y > lowest && !level.is_buried(whose) && is_clear(terrain, at, extents) &&
                   is_supported(terrain, at, extents)) {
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
  if (params.x) at.x = params.x->resolve(scene.width);
  if (params.y) {
    const bool looks_down = params.y->from_floor && !terrain.floor;
    const Extents standing{extents.side, extents.above + extents.below};
    const auto floor = looks_down ? ground_at(terrain, at.x, standing) : terrain.floor;
    return {at.x, params.y->resolve(scene.height, floor)};
  }
  const bool stands = std::holds_alternative<PlatformerParams>(params.kind);
  if (content.spawn || !stands) return at;

  const int columns = params.x || terrain.level == nullptr ? 0 : terrain.level->grid().columns;
  for (int step = 0; step <= columns; ++step) {
    const int cells = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
    const double x = cells == 0 ? at.x : at.x + cells * terrain.level->grid().cell.x;
    if (const auto ground = ground_at(terrain, x, extents)) return {x, *ground};
  }
  return at;
}

}  // namespace

Actor starting_actor(const Rules& rules, const Terrain& terrain, size_t index) {
  const ActorParams& params = rules.params.actors[index];
  const Extents extents = extents_of(params);
  const Vec2 at =
      starting_position(params, rules.content.actors[index], rules.params.scene, terrain);
  Body body{.x = at.x, .y = at.y};
  if (!std::holds_alternative<PlatformParams>(params.kind)) {
    if (terrain.has_blocks()) body.y = lifted_clear(terrain, at, extents);
    body.vx = params.vx;
    body.vy = params.vy;
    body.on_ground = is_supported(terrain, body.position(), extents);
  }
  const Random random(rules.params.scene.seed, index + 1);
  const Fate fate{.carrier = carrier_of(body, extents, terrain)};
  return std::visit(
      [&](const auto& kind) {
        return Actor{body, at_start(kind, body, random), fate};
      },
      params.kind);
}

void start(State& state, const Rules& rules, Scratch& scratch) {
  state.tick = state.live_tick = state.freeze = 0;
  state.frozen = false;
  state.actors.resize(rules.params.actors.size());
  for (const size_t i : rules.content.platforms) {
    state.actors[i] = starting_actor(rules, rules.terrain, i);
  }
  scratch.platforms.resize(rules.content.platforms.size());
  place_platforms(scratch.platforms, state, rules);
  Terrain terrain = rules.terrain;
  terrain.platforms = scratch.platforms;
  for (size_t i = 0; i < state.actors.size(); ++i) {
    if (!std::holds_alternative<PlatformParams>(rules.params.actors[i].kind)) {
      state.actors[i] = starting_actor(rules, terrain, i);
    }
  }
  state.nodes.assign(rules.content.tree_nodes, {});
  prepare_combat(state, rules.params, scratch.crowd);
}

}  // namespace hazumi
