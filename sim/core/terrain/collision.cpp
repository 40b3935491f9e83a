#include "sim/core/terrain/collision.hpp"

namespace hazumi {
namespace {

/// Calls `visit(inside, solidity, surface)` for the blocks near a move, where `inside` is the open
/// region of positions at which the body would overlap the block.
template <class Visit>
void near_move(const Level& level, Vec2 from, Vec2 to, const Extents& extents, const Visit& visit) {
  const Box path = enclosing(box_at(from, extents), box_at(to, extents));
  level.near(grown(path, 1), [&](const Block& block, Surface surface) {
    const Box& box = block.box;
    visit(Box{box.left - extents.side, box.top - extents.below, box.right + extents.side,
              box.bottom + extents.above},
          block.solidity, surface);
  });
}

bool spans_x(const Box& inside, double x) { return x > inside.left && x < inside.right; }
bool spans_y(const Box& inside, double y) { return y > inside.top && y < inside.bottom; }

/// The highest top of what a body is inside, or else its own y.
double top_over(const Level& level, Vec2 at, const Extents& extents) {
  double top = at.y;
  near_move(level, at, at, extents, [&](const Box& inside, Solidity solidity, Surface) {
    if (solidity == Solidity::solid && spans_x(inside, at.x) && spans_y(inside, at.y))
      top = std::min(top, inside.top);
  });
  return top;
}

}  // namespace

Reach sweep_y(const Level& level, Vec2 from, Reach reach, const Extents& extents,
              bool through_one_way) {
  const auto meet = [&](const Box& inside, Solidity solidity, Surface whose) {
    if (!spans_x(inside, from.x)) return;
    const bool solid = solidity == Solidity::solid;
    if (from.y <= inside.top && reach.to > inside.top && (solid || !through_one_way)) {
      reach = {inside.top, whose};
    }
    if (from.y >= inside.bottom && reach.to < inside.bottom && solid) {
      reach = {inside.bottom, whose};
    }
  };
  near_move(level, from, {from.x, reach.to}, extents, meet);
  return reach;
}

Reach sweep_x(const Level& level, Vec2 from, Reach reach, const Extents& extents) {
  const auto meet = [&](const Box& inside, Solidity solidity, Surface whose) {
    if (solidity != Solidity::solid || !spans_y(inside, from.y)) return;
    if (from.x <= inside.left && reach.to > inside.left) reach = {inside.left, whose};
    if (from.x >= inside.right && reach.to < inside.right) reach = {inside.right, whose};
  };
  near_move(level, from, {reach.to, from.y}, extents, meet);
  return reach;
}

bool is_clear(const Level& level, Vec2 at, const Extents& extents) {
  return top_over(level, at, extents) == at.y;
}

double lifted_clear(const Level& level, Vec2 at, const Extents& extents) {
  while (!is_clear(level, at, extents)) at.y = top_over(level, at, extents);
  return at.y;
}

double round_corner(const Terrain& terrain, Vec2 from, double to, const Extents& extents,
                    double most) {
  double left = from.x;
  double right = from.x;
  near_move(*terrain.level, from, {from.x, to}, extents,
            [&](const Box& inside, Solidity solidity, Surface) {
              if (solidity != Solidity::solid || !spans_x(inside, from.x) ||
                  from.y < inside.bottom || to >= inside.bottom) {
                return;
              }
              left = std::min(left, inside.left);
              right = std::max(right, inside.right);
            });
  const bool left_is_nearer = from.x - left < right - from.x;
  for (const double x : {left_is_nearer ? left : right, left_is_nearer ? right : left}) {
    if (std::abs(x - from.x) <= most && !move_x(terrain, from, x, extents).stopped() &&
        !move_y(terrain, {x, from.y}, to, extents).stopped()) {
      return x;
    }
  }
  return from.x;
}

}  // namespace hazumi
