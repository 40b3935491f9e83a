#include "sim/core/show/pose.hpp"

#include <algorithm>

#include "sim/base/maths.hpp"
#include "sim/base/overloaded.hpp"
#include "sim/core/actors/kinds.hpp"
#include "sim/core/terrain/collision.hpp"

namespace hazumi {
namespace {

/// A coordinate as it is drawn.
double snapped(double value, Snap snap) {
  switch (snap) {
    case Snap::floor: return std::floor(value);
    case Snap::round: return round_half_up(value);
    case Snap::trunc: return std::trunc(value);
    case Snap::none: break;
  }
  return value;
}

}  // namespace

Vec2 drawn_position(const Body& body, double scale_y, const ActorParams& params,
                    const Terrain& terrain) {
  const auto of_platformer = [&](const PlatformerParams& platformer) -> Vec2 {
    return {snapped(body.x, platformer.snap), snapped(body.y, platformer.snap)};
  };
  const auto of_ball = [&](const BallParams& ball) -> Vec2 {
    const double radius = ball.radius * scale_y;
    if (params.squash.style == SquashStyle::eased) {
      return {body.x, params.squash.along == StretchAxis::velocity && scale_y > 1
                          ? body.y
                          : body.y + ball.radius - radius};
    }

    // The ground is looked for from well above, with the height that the ball is drawn at.
    const Vec2 above{body.x, body.y - std::max(0.0, radius - ball.radius) - 0.5};
    return move_y(terrain, above, body.y, {ball.radius, 0, radius}).at;
  };
  const auto of_platform = [&](const PlatformParams&) -> Vec2 {
    return {std::floor(body.x), std::floor(body.y)};
  };
  return std::visit(Overloaded{of_platformer, of_ball, of_platform}, params.kind);
}

[[gnu::noinline]] void meet_ground(Pose& pose, const State& state, const Rules& rules,
                                   size_t index) {
  const Actor& actor = state.actors[index];
  const ActorParams& params = rules.params.actors[index];
  const Vec2 at = actor.body.position();
  if (actor.fate.carrier >= 0 && is_snapped(params)) {
    const Vec2 under = state.actors[rules.content.platforms[actor.fate.carrier]].body.position();
    pose.at = {std::floor(under.x) + std::floor(at.x - under.x + 1e-6), std::floor(under.y)};
  }
  pose.sunk = 0;
  if (actor.fate.carrier >= 0 || !rules.terrain.has_slopes ||
      std::holds_alternative<Platform>(actor.kind)) {
    return;
  }

  // What is drawn touches the ground with much less than the width of its box.
  const Extents body = extents_of(params);
  const Extents sole{body.side * (std::holds_alternative<Ball>(actor.kind) ? 0.4 : 0.25),
                     body.above, body.below};
  const Contact corner = move_y(rules.terrain, at, at.y + body.side, body);
  const Contact middle = move_y(rules.terrain, at, at.y + 3 * body.side, sole);
  if (!corner.stopped() || !middle.stopped() || (!corner.is_slanted() && !middle.is_slanted())) {
    return;
  }
  pose.sunk =
      std::min(middle.at.y - corner.at.y, body.side) * (1 - (corner.at.y - at.y) / body.side);
  pose.at.y = is_snapped(params) ? std::floor(at.y + pose.sunk) : pose.at.y + pose.sunk;
}

bool is_snapped(const ActorParams& params) {
  return std::visit(Overloaded{[](const BallParams&) { return false; },
                               [](const PlatformParams&) { return true; },
                               [](const PlatformerParams& own) { return own.snap != Snap::none; }},
                    params.kind);
}

}  // namespace hazumi
