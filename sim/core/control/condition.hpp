#pragma once

#include <cstdint>

#include "sim/base/maths.hpp"
#include "sim/core/quantities.hpp"

namespace hazumi {

/// The right-hand side of a comparison, as in "= 48 +- 0.5".
struct Comparison {
  enum class Test : uint8_t {
    less,
    at_most,
    equal,
    at_least,
    greater,
    unequal,
    has_bit,
    lacks_bit
  };

  Test test = Test::equal;
  double value = 0;
  double margin = 1e-9;  ///< within which numbers are equal

  bool holds(double actual) const {
    switch (test) {
      case Test::less: return actual < value;
      case Test::at_most: return actual <= value;
      case Test::equal: return are_within(actual, value, margin);
      case Test::at_least: return actual >= value;
      case Test::greater: return actual > value;
      case Test::unequal: return !are_within(actual, value, margin);
      case Test::has_bit:
      case Test::lacks_bit: break;
    }
    return ((static_cast<int>(actual) >> static_cast<int>(value) & 1) != 0) ==
           (test == Test::has_bit);
  }
};

/// A comparison on something that a trace would show.
struct Condition {
  Probe probe;
  Comparison comparison;

  bool holds(const World& world) const { return comparison.holds(probe.read(world)); }
};

}  // namespace hazumi
