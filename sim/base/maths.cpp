#include "sim/base/maths.hpp"

#include <array>

namespace hazumi {
namespace {

/// The Maclaurin series of arcsine(x) / x in powers of x^2. For |x| <= 1/2 each term is under a
/// quarter of the one before, so 24 of them reach the last bit.
constexpr auto arcsine_series = [] {
  std::array<double, 24> terms{};
  double central = 1;
  for (int n = 0; n < static_cast<int>(terms.size()); ++n) {
    terms[n] = central / (2 * n + 1);
    central = central * (2 * n + 1) / (2 * n + 2);
  }
  return terms;
}();

double small_arcsine(double x) {
  const double square = x * x;
  const double fourth = square * square;
  double even = 0;
  double odd = 0;  // two chains, which the processor runs side by side
  for (size_t n = arcsine_series.size(); n > 0; n -= 2) {
    even = even * fourth + arcsine_series[n - 2];
    odd = odd * fourth + arcsine_series[n - 1];
  }
  return x * (even + odd * square);
}

}  // namespace

double arcsine(double x) {
  if (x < 0) return -arcsine(-x);
  if (x <= 0.5) return small_arcsine(x);
  return pi / 2 - 2 * small_arcsine(std::sqrt((1 - x) / 2));
}

// The arcsine is taken of whichever side is the shorter, where it is well conditioned.
double angle_of(Vec2 direction) {
  const auto [x, y] = unit(direction);
  if (std::abs(y) > std::abs(x)) return y > 0 ? pi / 2 - arcsine(x) : arcsine(x) - pi / 2;
  if (!(x < 0)) return std::isnan(y) ? 0 : arcsine(y);
  return (y < 0 ? -pi : pi) - arcsine(y);
}

// Whole right angles are taken off, which leaves at most 45 degrees for the Taylor series.
Rotation rotation_of(double degrees) {
  const double quarters = std::round(degrees / 90);
  const double x = (degrees - quarters * 90) * (pi / 180);
  Rotation rotation{1, 1};
  for (int n = 18; n > 0; n -= 2) {
    rotation.cosine = 1 - rotation.cosine * x * x / (n * (n - 1));
    rotation.sine = 1 - rotation.sine * x * x / (n * (n + 1));
  }
  rotation.sine *= x;
  for (int64_t left = static_cast<int64_t>(quarters) & 3; left > 0; --left) {
    rotation = {-rotation.sine, rotation.cosine};
  }
  return rotation;
}

}  // namespace hazumi
