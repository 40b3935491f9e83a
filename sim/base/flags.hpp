#pragma once

#include <cstdint>

namespace hazumi {

/// A set of the values of an enum, with a bit for each.
template <class Enum, class Bits = uint32_t>
struct Flags {
  Bits bits = 0;

  template <class... More>
  static constexpr Flags of(Enum flag, More... more) {
    return {((Bits{1} << static_cast<int>(flag)) | ... | (Bits{1} << static_cast<int>(more)))};
  }

  bool operator==(const Flags&) const = default;
  constexpr Flags operator|(Flags other) const { return {bits | other.bits}; }
  constexpr bool has(Enum flag) const { return (bits >> static_cast<int>(flag) & 1) != 0; }
  constexpr bool any() const { return bits != 0; }
  constexpr void add(Enum flag) { bits |= of(flag).bits; }
  constexpr Flags without(Flags other) const { return {bits & ~other.bits}; }
};

}  // namespace hazumi
