#pragma once

#include <cstdint>

#include "sim/base/maths.hpp"

namespace hazumi {

/// The right-hand side of a comparison, as in "= 48 +- 0.5".
struct Comparison {
  enum class Sign : uint8_t { less, at_most, equal, at_least, greater, unequal };

  Sign sign = Sign::equal;
  double value = 0;
  double margin = 1e-9;  ///< within which numbers are equal

  bool holds(double actual) const {
    switch (sign) {
      case Sign::less: return actual < value;
      case Sign::at_most: return actual <= value;
      case Sign::equal: return are_within(actual, value, margin);
      case Sign::at_least: return actual >= value;
      case Sign::greater: return actual > value;
      case Sign::unequal: break;
    }
    return !are_within(actual, value, margin);
  }
};

}  // namespace hazumi
