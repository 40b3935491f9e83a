#pragma once

#include <optional>

#include "sim/base/geometry.hpp"

namespace hazumi {

/// Takes x, y to a x + c y + e, b x + d y + f.
struct Affine {
  double a = 1;
  double b = 0;
  double c = 0;
  double d = 1;
  double e = 0;
  double f = 0;

  static Affine shift(Vec2 by) { return {1, 0, 0, 1, by.x, by.y}; }
  static Affine scale(double x, double y) { return {x, 0, 0, y}; }

  bool operator==(const Affine&) const = default;
  Vec2 operator()(Vec2 p) const { return {a * p.x + c * p.y + e, b * p.x + d * p.y + f}; }

  /// `first`, and then this.
  Affine operator*(const Affine& first) const {
    const Vec2 origin = (*this)({first.e, first.f});
    return {a * first.a + c * first.b,
            b * first.a + d * first.b,
            a * first.c + c * first.d,
            b * first.c + d * first.d,
            origin.x,
            origin.y};
  }

  /// None if it flattens the plane, or nearly.
  std::optional<Affine> inverse() const {
    const double det = a * d - b * c;
    const Affine undone{
        d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det};
    const double size =
        std::abs(undone.a) + std::abs(undone.b) + std::abs(undone.c) + std::abs(undone.d);
    return size < 1e30 && std::isfinite(det + undone.e + undone.f) ? std::optional(undone)
                                                                   : std::nullopt;
  }

  /// Whether upright rectangles stay upright.
  bool is_upright() const { return (b == 0 && c == 0) || (a == 0 && d == 0); }

  /// At least the most by which it stretches any length.
  double stretch() const { return std::sqrt(a * a + b * b + c * c + d * d); }
};

}  // namespace hazumi
