#include "sim/core/start.hpp"

#include "sim/base/overloaded.hpp"
#include "sim/core/actors/kinds.hpp"

namespace hazumi {
namespace {

/// The lowest place to stand at this x, if there is one.
std::optional<double> ground_at(const Terrain& terrain, double x, const Extents& extents) {
  if (terrain.level == nullptr) return terrain.floor;
  const Level& level = *terrain.level;
  std::optional<double> lowest = terrain.floor;
  level.near({x - extents.side, level.bounds()->top, x + extents.side, level.lowest()},
             [&](const Block& block, Surface whose) {
               const Vec2 at{x, block.box.top};
               if (at.y > lowest && !level.is_buried(whose) && is_clear(level, at, extents) &&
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
  const bool stands = std::visit(Overloaded{[](const BallParams&) { return false; },
                                            [](const PlatformerParams&) { return true; }},
                                 params.kind);
  if (content.spawn || !stands) return at;

  const int columns = params.x || terrain.level == nullptr ? 0 : terrain.level->grid().columns;
  for (int step = 0; step <= columns; ++step) {
    const int cells = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
    const double x = cells == 0 ? at.x : at.x + cells * terrain.level->grid().cell.x;
    if (const auto ground = ground_at(terrain, x, extents)) return {x, *ground};
  }
  return at;
}

Actor starting_actor(const Rules& rules, size_t index) {
  const ActorParams& params = rules.params.actors[index];
  const Terrain& terrain = rules.terrain;
  const Extents extents = extents_of(params);
  Vec2 at = starting_position(params, rules.content.actors[index], rules.params.scene, terrain);
  if (terrain.level != nullptr) at.y = lifted_clear(*terrain.level, at, extents);
  const Body body{.x = at.x,
                  .y = at.y,
                  .vx = params.vx,
                  .vy = params.vy,
                  .on_ground = is_supported(terrain, at, extents)};
  const Random random(rules.params.scene.seed, index + 1);
  return std::visit(
      [&](const auto& kind) {
        return Actor{body, at_start(kind, body, random)};
      },
      params.kind);
}

}  // namespace

void start(State& state, const Rules& rules, Scratch& scratch) {
  state.tick = state.live_tick = state.freeze = 0;
  state.frozen = false;
  state.actors.clear();
  for (size_t i = 0; i < rules.params.actors.size(); ++i) {
    state.actors.push_back(starting_actor(rules, i));
  }
  state.nodes.assign(rules.content.tree_nodes, {});
  prepare_combat(state, rules.params, scratch.crowd);
}

}  // namespace hazumi
