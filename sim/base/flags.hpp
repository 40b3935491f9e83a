#pragma once

#include <cstdint>

namespace hazumi {

/// A set of the values of an enum, which may have up to 32.
template <class Enum>
struct Flags {
  uint32_t bits = 0;

  template <class... More>
  static constexpr Flags of(Enum flag, More... more) {
    return {((1U << static_cast<int>(flag)) | ... | (1U << static_cast<int>(more)))};
  }

  bool operator==(const Flags&) const = default;
  constexpr Flags operator|(Flags other) const { return {bits | other.bits}; }
  constexpr bool has(Enum flag) const { return (bits >> static_cast<int>(flag) & 1) != 0; }
  constexpr bool any() const { return bits != 0; }
  constexpr void add(Enum flag) { bits |= of(flag).bits; }
  constexpr Flags without(Flags other) const { return {bits & ~other.bits}; }
};

}  // namespace hazumi
