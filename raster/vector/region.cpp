#include "raster/vector/region.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "raster/vector/disc.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/maths.hpp"

namespace hazumi {
namespace {

constexpr int most_convex_pixels = 1 << 13;

/// What lies left or right of the box is flattened onto its side, where it still counts for
/// winding.
void add_edge(std::vector<Region::Edge>& edges, Vec2 from, Vec2 to, const Box& box) {
  const int winding = from.y < to.y ? 1 : from.y > to.y ? -1 : 0;
  if (winding < 0) std::swap(from, to);
  if (to.y <= box.top || from.y >= box.bottom) return;
  const auto bounded = [&](Vec2 point) {
    return Vec2{std::clamp(point.x, box.left, box.right), point.y};
  };
  if (box.holds(from) && box.holds(to)) return edges.push_back({from, to, winding});
  if (winding == 0) return edges.push_back({bounded(from), bounded(to), 0});

  std::array cuts{std::max(from.y, box.top), 0.0, 0.0, std::min(to.y, box.bottom)};
  const auto y_at = [&](double x) {
    const double y =
        from.x == to.x ? from.y : from.y + (to.y - from.y) * ((x - from.x) / (to.x - from.x));
    return std::clamp(y, cuts[0], cuts[3]);
  };
  cuts[1] = y_at(from.x < to.x ? box.left : box.right);
  cuts[2] = std::max(cuts[1], y_at(from.x < to.x ? box.right : box.left));
  const auto point_at = [&](double y) {
    return bounded({mix(from, to, (y - from.y) / (to.y - from.y)).x, y});
  };
  for (int i = 0; i < 3; ++i) {
    if (cuts[i] < cuts[i + 1]) edges.push_back({point_at(cuts[i]), point_at(cuts[i + 1]), winding});
  }
}

/// The points of a path that is one loop, or else none.
std::span<const Polylines::Point> loop_of(const Polylines& lines) {
  // Closing a contour begins another, of one point.
  const size_t count = lines.contours.empty() ? 0 : lines.contours.front().end;
  return std::span(lines.points).first(count > 2 && lines.points.size() <= count + 1 ? count : 0);
}

/// Whether a loop bends only one way, and goes down once and up once.
bool is_convex_loop(std::span<const Polylines::Point> loop) {
  constexpr double straight = 1e-9;
  double least_bend = 0;
  double most_bend = 0;
  int turnabouts = 0;
  Vec2 before;
  double heading = 0;
  for (size_t i = 0, at = 0; i < loop.size() + 3 && !loop.empty(); ++i) {
    const Vec2 from = loop[at].at;
    at = at + 1 < loop.size() ? at + 1 : 0;
    const Vec2 along = loop[at].at - from;
    if (dot(along, along) < straight * straight) continue;
    const double bend = cross(std::exchange(before, along), along);
    least_bend = std::min(least_bend, bend);
    most_bend = std::max(most_bend, bend);
    if (i < loop.size() && along.y != 0) {
      turnabouts += std::exchange(heading, along.y) * along.y < 0 ? 1 : 0;
    }
  }
  return !loop.empty() && turnabouts <= 2 && (least_bend >= -straight || most_bend <= straight);
}

}  // namespace

Region::Region(const Box& upright, const Rect& within)
    : area(upright.width() > 0 && upright.height() > 0 ? pixels_under(upright, within) : Rect{}),
      box(upright) {}

Region::Region(const Polylines& lines, FillRule its_rule, const Vec2& shift, const Rect& within)
    : rule(its_rule) {
  const std::span<const Polylines::Point> loop = loop_of(lines);
  bool is_convex_tested = false;
  if (!loop.empty()) {
    Box bounds = Box{} + loop.front().at;
    for (const Polylines::Point& point : loop) bounds = enclosing(bounds, Box{} + point.at);
    bounds = bounds + shift;
    area = pixels_under(bounds, within);
    const bool is_uncut = lies_in(grown(bounds, 1), to_box(within));
    is_convex_tested = is_uncut && area.area() <= most_convex_pixels;
    is_convex = is_convex_tested && is_convex_loop(loop);
    corners.resize(is_convex ? loop.size() : 0);
    for (size_t i = 0; i < corners.size(); ++i) corners[i] = loop[i].at + shift;
    if (is_convex) return;
    area = {};
  }
  edges.reserve(lines.points.size());
  lines.for_each([&](std::span<const Polylines::Point> points, bool) {
    for (size_t i = 0; points.size() > 2 && i < points.size(); ++i) {
      add_edge(edges, points[i == 0 ? points.size() - 1 : i - 1].at + shift, points[i].at + shift,
               to_box(within));
    }
  });
  if (edges.empty()) return;
  Box bounds = Box{} + edges.front().top;
  double travel = 0;
  for (Edge& edge : edges) {
    edge.find_slope();
    bounds = enclosing(enclosing(bounds, Box{} + edge.top), Box{} + edge.bottom);
    travel += edge.bottom.y - edge.top.y + std::abs(edge.bottom.x - edge.top.x) / 8;
  }
  limits::path_travel.check(static_cast<int64_t>(travel));
  area = pixels_under(bounds, within);
  is_convex = !is_convex_tested && area.area() <= most_convex_pixels && is_convex_loop(loop);
  if (!is_convex) std::ranges::stable_sort(edges, {}, [](const Edge& edge) { return edge.top.y; });
}

Region Region::of_arc(const Arc& arc, FillRule rule, const Vec2& shift, const Rect& within) {
  const Arc moved{Affine::shift(shift) * arc.from_circle, arc.start, arc.sweep};
  if (!is_small_disc(moved)) {
    thread_local Polylines lines;
    lines.clear();
    lines.add(arc);
    return {lines, rule, shift, within};
  }
  Region region;
  region.area = pixels_under(moved.bounds(), within);
  region.disc = moved;
  return region;
}

bool is_inside(const Polylines& lines, FillRule rule, Vec2 point) {
  int winding = 0;
  bool on_outline = false;
  lines.for_each([&](std::span<const Polylines::Point> points, bool) {
    for (size_t i = 0; points.size() > 1 && i < points.size(); ++i) {
      const Vec2 from = points[i].at - point;
      const Vec2 to = points[(i + 1) % points.size()].at - point;
      const double side = cross(from, to);
      on_outline |= side == 0 && dot(from, to) <= 0;
      if ((from.y <= 0) != (to.y <= 0) && (side > 0) == (to.y > 0)) winding += to.y > 0 ? 1 : -1;
    }
  });
  return on_outline || (rule == FillRule::non_zero ? winding != 0 : (winding & 1) != 0);
}

}  // namespace hazumi
