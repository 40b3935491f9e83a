#pragma once

#include <span>

#include "sim/base/affine.hpp"

namespace hazumi {

/// Curves are drawn as lines that stray from them by at most this many pixels.
inline constexpr double flatness = 0.01;

/// How many lines stand for a curve that needs at least so many steps.
inline int lines_for(double steps) { return steps < 2048 ? static_cast<int>(steps) + 1 : 2048; }

/// A very short line at each end of a curve gives caps and joins its true direction there. This is
/// that line's share of a curve of so many lines.
inline double end_share(int lines) { return 1.0 / 256 / lines; }

/// A part of an ellipse, in pixels. Angles are in radians.
struct Arc {
  Affine from_circle;
  double start = 0;
  double sweep = 0;

  /// How many equal steps the arc is drawn in.
  int steps() const;

  /// The arc's points before `from_circle`, from its start to its end. They stay valid until this
  /// thread's next call.
  std::span<const Vec2> points_on_circle() const;

  /// The box round the whole ellipse.
  Box bounds() const;
};

}  // namespace hazumi
