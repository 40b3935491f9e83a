#pragma once

#include <cstdint>

namespace hazumi {

/// SplitMix64 (Steele, Lea and Flood). The standard distributions differ between libraries, so
/// every random number in hazumi comes from here.
class Random {
 public:
  Random() = default;

  /// Each `stream` of one seed is a sequence of its own.
  explicit Random(uint64_t seed, uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  bool operator==(const Random&) const = default;

  uint64_t bits() { return mix(state_ += 0x9E3779B97F4A7C15); }

  /// From 0 up to, but not including, 1.
  double unit() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

  double between(double low, double high) { return low + (high - low) * unit(); }

  /// From 0 to `count` - 1.
  int below(int count) { return static_cast<int>((bits() >> 32) * count >> 32); }

 private:
  static uint64_t mix(uint64_t z) {
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
  }

  uint64_t state_ = 0;
};

}  // namespace hazumi
