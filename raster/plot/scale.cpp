#include "raster/plot/scale.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
double round_step(double least) {
  double power = 1;
  while (power > least) power /= 10;
  while (power * 10 <= least) power *= 10;
  for (const double factor : {1, 2, 5}) {
    if (power * factor >= least) return power * factor;
  }
  return power * 10;
}

}  // namespace

PlotScale::PlotScale(const PlotAxis& axis, Extent extent, double from, double to, int most_ticks,
                     bool widen)
    : extent_(extent), from_(from), to_(to) {
  if (const size_t count = axis.categories.size(); count > 0) {
    extent_ = {-0.5, static_cast<double>(count) - 0.5};
    for (size_t i = 0; i < count; i += (count + most_ticks - 1) / most_ticks) {
      const std::string& name = axis.categories[i];
      ticks_.push_back(
          {(*this)(static_cast<double>(i)), name.substr(0, offset_of_character(name, 14))});
    }
    return;
  }
  if (extent_.low > extent_.high) extent_ = {0, 1};
  extent_ = {std::clamp(extent_.low, -1e300, 1e300), std::clamp(extent_.high, -1e300, 1e300)};
  if (const double size = std::max(std::abs(extent_.low), 1e-6);
      extent_.high - extent_.low < size * 1e-8) {
    extent_ = {extent_.low - std::max(1.0, size / 100), extent_.high + std::max(1.0, size / 100)};
  }
  const double step = round_step((extent_.high - extent_.low) / most_ticks);
  if (widen) {
    extent_ = {std::floor(extent_.low / step) * step, std::ceil(extent_.high / step) * step};
  }
  const auto last = static_cast<int64_t>(std::floor(extent_.high / step + 1e-6));
  for (auto i = static_cast<int64_t>(std::ceil(extent_.low / step - 1e-6)); i <= last; ++i) {
    const double value = static_cast<double>(i) * step;
    ticks_.push_back({(*this)(value), fmt::format("{:.10g}", value)});
  }
}

double PlotScale::operator()(double value) const {
  return from_ + (std::clamp(value, extent_.low, extent_.high) - extent_.low) /
                     (extent_.high - extent_.low) * (to_ - from_);
}

}  // namespace hazumi
