#pragma once

#include <span>
#include <vector>

#include "raster/vector/arc.hpp"

namespace hazumi {

/// A path as lines, in pixels.
struct Polylines {
  struct Point {
    Vec2 at;
    bool smooth = false;  ///< it is within a curve, so a stroke has no join here
  };

  struct Contour {
    size_t end = 0;  ///< one past its last point
    bool closed = false;
  };

  std::vector<Point> points;
  std::vector<Contour> contours;

  void clear();

  /// `begin` and `add` throw past the limit on points. Coordinates are brought within ±1e12.
  void begin(Vec2 at);
  void add(Vec2 at, bool smooth = false);

  /// Adds an arc's points to the last contour, or begins the first with them.
  void add(const Arc& arc);

  /// Calls `visit(points, closed)` for each contour.
  template <class Visit>
  void for_each(const Visit& visit) const {
    size_t start = 0;
    for (const auto& [end, closed] : contours) {
      visit(std::span(points).subspan(start, end - start), closed);
      start = end;
    }
  }
};

/// Builds polylines by the rules of the canvas. What it is given goes through `transform` as that
/// is at the time.
class Path {
 public:
  Affine transform;

  const Polylines& lines();

  /// The arc, if the path has nothing else and has not been asked for its lines. Such an arc is cut
  /// into lines only when they are needed.
  const Arc* lone_arc() const { return lone_arc_ ? &*lone_arc_ : nullptr; }

  void clear();

  void move_to(Vec2 to);
  void line_to(Vec2 to);
  void quadratic_to(Vec2 control, Vec2 to);
  void cubic_to(Vec2 first, Vec2 second, Vec2 to);
  void close();
  void rect(const Box& box);

  /// A line to the start of the arc, and then the arc. Angles are in radians, clockwise on the
  /// screen, and `sweep` is at most a whole turn either way.
  void arc(Vec2 centre, Vec2 radii, double tilt, double start, double sweep);

  /// Rounds the corner on the way to `to`, and stops where the arc does.
  void arc_to(Vec2 corner, Vec2 to, double radius);

 private:
  Vec2 last() const { return lines_.points.back().at; }
  void start_if_empty(Vec2 at);

  /// Adds `steps` lines along a curve from the last point, given as a function of 0 to 1.
  template <class Curve>
  void add_curve(double steps, const Curve& curve);

  Polylines lines_;
  Vec2 first_;  ///< of the open contour
  std::optional<Arc> lone_arc_;
  bool is_lone_arc_closed_ = false;
};

}  // namespace hazumi
