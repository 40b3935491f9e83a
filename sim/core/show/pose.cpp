#include "sim/core/show/pose.hpp"

#include <algorithm>

#include "sim/base/maths.hpp"
#include "sim/base/overloaded.hpp"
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
    if (params.squash.style == SquashStyle::eased) return {body.x, body.y + ball.radius - radius};

    // The ground is looked for from well above, with the height that the ball is drawn at.
    const Vec2 above{body.x, body.y - std::max(0.0, radius - ball.radius) - 0.5};
    return move_y(terrain, above, body.y, {ball.radius, 0, radius}).at;
  };
  return std::visit(Overloaded{of_platformer, of_ball}, params.kind);
}

bool is_snapped(const ActorParams& params) {
  return std::visit(Overloaded{[](const BallParams&) { return false; },
                               [](const PlatformerParams& own) { return own.snap != Snap::none; }},
                    params.kind);
}

}  // namespace hazumi
