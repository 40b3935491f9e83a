#include "sim/core/terrain/collision.hpp"

#include <cmath>

#include "sim/core/terrain/obstacle.hpp"

namespace hazumi {

namespace {

/// The x nearest to `end` at which `is_outside`, given that it is at `start` and not at `end`, and
/// changes once. That is found by halving, so no rounding can put it on the wrong side.
template <class Predicate>
double last_outside(double start, double end, const Predicate& is_outside) {
  for (int i = 0; i < 64; ++i) {
    const double middle = start + (end - start) / 2;
    if (middle == start || middle == end) break;
    (is_outside(middle) ? start : end) = middle;
  }
  return start;
}

/// Along a level path, a body over or under a slope at both ends is so all the way.
[[gnu::noinline]] void meet_slope_across(const Obstacle& slope, Surface whose, Vec2 from,
                                         Reach& reach, Vec2& slant) {
  const double start = std::clamp(from.x, slope.inside.left, slope.inside.right);
  const double end = std::clamp(reach.to, slope.inside.left, slope.inside.right);
  const auto is_over = [&](double x) { return from.y <= slope.top_at(x); };
  const auto is_under = [&](double x) { return from.y >= slope.bottom_at(x); };
  if (start == end) return;
  if (is_over(start)) {
    if (is_over(end)) return;
    reach = {last_outside(start, end, is_over), whose};
    slant = slope.top_normal();
  } else if (!slope.is_solid()) {
    return;
  } else if (is_under(start)) {
    if (is_under(end)) return;
    reach = {last_outside(start, end, is_under), whose};
    slant = slope.bottom_normal();
  } else if (!slope.spans(from.x)) {
    reach = {start, whose};
    slant = {};
  }
}

/// The highest top of what a body is inside, or else its own y.
double top_over(const Terrain& terrain, Vec2 at, const Extents& extents) {
  double top = at.y;
  near_move(terrain, at, at, extents, [&](const Obstacle& obstacle, Surface) {
    if (obstacle.is_solid() && obstacle.holds(at)) top = std::min(top, obstacle.top_at(at.x));
  });
  return top;
}

}  // namespace

// Where a body stands on two things at once, the flatter gives the normal.
[[gnu::noinline, gnu::flatten]] Reach sweep_y(const Terrain& terrain, Vec2 from, Reach reach,
                                              const Extents& extents, bool through_one_way,
                                              Vec2& slant) {
  near_move(terrain, from, {from.x, reach.to}, extents,
            [&](const Obstacle& obstacle, Surface whose) {
              if (!obstacle.spans(from.x)) return;
              const double top = obstacle.top_at(from.x);
              if (from.y <= top && reach.to >= top && (obstacle.is_solid() || !through_one_way)) {
                const Vec2 normal = top == obstacle.inside.top ? Vec2{} : obstacle.top_normal();
                if (reach.to > top || std::abs(normal.x) < std::abs(slant.x)) {
                  reach = {top, whose};
                  slant = normal;
                }
              }
              const double bottom = obstacle.bottom_at(from.x);
              if (from.y >= bottom && reach.to < bottom && obstacle.is_solid()) {
                reach = {bottom, whose};
                slant = bottom == obstacle.inside.bottom ? Vec2{} : obstacle.bottom_normal();
              }
            });
  return reach;
}

[[gnu::noinline, gnu::flatten]] Reach sweep_x(const Terrain& terrain, Vec2 from, Reach reach,
                                              const Extents& extents, Vec2& slant) {
  near_move(terrain, from, {reach.to, from.y}, extents,
            [&](const Obstacle& obstacle, Surface whose) {
              const Box& inside = obstacle.inside;
              if (from.y <= inside.top || from.y >= inside.bottom) return;
              if (obstacle.block.is_slanted) {
                return meet_slope_across(obstacle, whose, from, reach, slant);
              }
              const bool meets_left = from.x <= inside.left && reach.to > inside.left;
              if (!obstacle.is_solid() ||
                  !(meets_left || (from.x >= inside.right && reach.to < inside.right))) {
                return;
              }
              reach = {meets_left ? inside.left : inside.right, whose};
              slant = {};
            });
  return reach;
}

bool is_clear(const Terrain& terrain, Vec2 at, const Extents& extents) {
  return top_over(terrain, at, extents) == at.y;
}

double lifted_clear(const Terrain& terrain, Vec2 at, const Extents& extents) {
  while (!is_clear(terrain, at, extents)) at.y = top_over(terrain, at, extents);
  return at.y;
}

std::optional<Box> piece_at(const Level& zone, Vec2 at, const Extents& extents) {
  std::optional<Box> piece;
  near_move({.level = &zone}, at, at, extents, [&](const Obstacle& obstacle, Surface) {
    if (!piece && obstacle.holds(at)) piece = obstacle.block.box;
  });
  return piece;
}

[[gnu::noinline]] double round_corner(const Terrain& terrain, Vec2 from, double to,
                                      const Extents& extents, double most) {
  double left = from.x;
  double right = from.x;
  near_move(terrain, from, {from.x, to}, extents, [&](const Obstacle& obstacle, Surface) {
    const double bottom = obstacle.bottom_at(from.x);
    if (!obstacle.is_solid() || !obstacle.spans(from.x) || from.y < bottom || to >= bottom) return;
    left = std::min(left, obstacle.inside.left);
    right = std::max(right, obstacle.inside.right);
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
