#include "raster/vector/path.hpp"

#include <utility>

#include "sim/base/limits.hpp"
#include "sim/base/maths.hpp"

namespace hazumi {
namespace {

Vec2 bounded(Vec2 at) {
  constexpr double most = 1e12;
  if (std::abs(at.x) + std::abs(at.y) <= most) return at;
  const auto bound = [=](double value) {
    return std::isnan(value) ? 0 : std::clamp(value, -most, +most);
  };
  return {bound(at.x), bound(at.y)};
}

}  // namespace

void Polylines::clear() {
  points.clear();
  contours.clear();
}

void Polylines::begin(Vec2 at) {
  contours.push_back({points.size()});
  add(at);
}

void Polylines::add(Vec2 at, bool smooth) {
  limits::path_points.check(std::ssize(points) + 1);
  points.push_back({bounded(at), smooth});
  contours.back().end = points.size();
}

void Polylines::add(const Arc& arc) {
  const std::span<const Vec2> circle = arc.points_on_circle();
  limits::path_points.check(std::ssize(points) + std::ssize(circle));
  if (contours.empty()) contours.emplace_back();
  const size_t first = points.size();
  points.resize(contours.back().end = first + circle.size());
  for (size_t i = 0; i < circle.size(); ++i) {
    points[first + i] = {bounded(arc.from_circle(circle[i])), true};
  }
  points[first].smooth = points.back().smooth = false;
}

const Polylines& Path::lines() {
  if (lone_arc_) {
    lines_.add(*std::exchange(lone_arc_, {}));
    first_ = lines_.points.front().at;
    if (is_lone_arc_closed_) close();
  }
  return lines_;
}

void Path::clear() {
  lines_.clear();
  lone_arc_.reset();
}

void Path::move_to(Vec2 to) {
  lines();
  lines_.begin(transform(to));
  first_ = last();
}

void Path::start_if_empty(Vec2 at) {
  if (lines().points.empty()) move_to(at);
}

void Path::line_to(Vec2 to) {
  if (lines().points.empty()) return move_to(to);
  lines_.add(transform(to));
}

template <class Curve>
void Path::add_curve(double steps, const Curve& curve) {
  const int count = lines_for(steps);
  lines_.add(curve(end_share(count)), true);
  for (int i = 1; i < count; ++i) lines_.add(curve(1.0 * i / count), true);
  lines_.add(curve(1 - end_share(count)), true);
  lines_.add(curve(1));
}

void Path::quadratic_to(Vec2 control, Vec2 to) {
  start_if_empty(control);
  const Vec2 a = last();
  const Vec2 b = transform(control);
  const Vec2 c = transform(to);
  add_curve(std::sqrt(length(a - b * 2 + c) / (4 * flatness)),
            [&](double t) { return mix(mix(a, b, t), mix(b, c, t), t); });
}

void Path::cubic_to(Vec2 first, Vec2 second, Vec2 to) {
  start_if_empty(first);
  const Vec2 a = last();
  const Vec2 b = transform(first);
  const Vec2 c = transform(second);
  const Vec2 d = transform(to);
  const double bend = std::max(length(a - b * 2 + c), length(b - c * 2 + d));
  add_curve(std::sqrt(3 * bend / (4 * flatness)), [&](double t) {
    const Vec2 middle = mix(b, c, t);
    return mix(mix(mix(a, b, t), middle, t), mix(middle, mix(c, d, t), t), t);
  });
}

void Path::close() {
  if (lone_arc_ && !std::exchange(is_lone_arc_closed_, true)) return;
  if (lines().points.empty()) return;
  lines_.contours.back().closed = true;
  lines_.begin(first_);
}

void Path::rect(const Box& box) {
  move_to({box.left, box.top});
  line_to({box.right, box.top});
  line_to({box.right, box.bottom});
  line_to({box.left, box.bottom});
  close();
}

void Path::arc(Vec2 centre, Vec2 radii, double tilt, double start, double sweep) {
  const Rotation tilted = tilt == 0 ? Rotation{} : rotation_by(tilt);
  const Affine from_circle = transform * Affine{tilted.cosine * radii.x,
                                                tilted.sine * radii.x,
                                                -tilted.sine * radii.y,
                                                tilted.cosine * radii.y,
                                                centre.x,
                                                centre.y};
  if (!lines().points.empty()) return lines_.add(Arc{from_circle, start, sweep});
  lone_arc_ = {from_circle, start, sweep};
  is_lone_arc_closed_ = false;
}

void Path::arc_to(Vec2 corner, Vec2 to, double radius) {
  start_if_empty(corner);
  const std::optional<Affine> to_user = transform.inverse();
  if (!to_user) return line_to(corner);
  const Vec2 back = unit((*to_user)(last()) - corner);
  const Vec2 ahead = unit(to - corner);
  const double sine = cross(back, ahead);
  if (radius == 0 || !(std::abs(sine) > 1e-9)) return line_to(corner);

  const Vec2 centre = corner + (back + ahead) * (radius / std::abs(sine));
  const Vec2 touch = corner + back * dot(centre - corner, back);
  const double sweep = pi - angle_of({dot(back, ahead), std::abs(sine)});
  arc(centre, {radius, radius}, 0, angle_of(touch - centre), sine < 0 ? sweep : -sweep);
}

}  // namespace hazumi
