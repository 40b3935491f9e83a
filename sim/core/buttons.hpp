#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hazumi {

enum class Button : uint8_t { left, right, up, down, jump, attack };

inline constexpr std::array<std::string_view, 6> button_names{"left", "right", "up",
                                                              "down", "jump",  "attack"};

/// Their one-letter names, in the same order.
inline constexpr std::string_view button_letters = "LRUDJX";

/// A set of the values of a small enum.
template <class Enum>
struct Flags {
  uint8_t bits = 0;

  static constexpr Flags of(Enum flag) {
    return {static_cast<uint8_t>(1 << static_cast<int>(flag))};
  }

  bool operator==(const Flags&) const = default;
  constexpr bool has(Enum flag) const { return (bits >> static_cast<int>(flag) & 1) != 0; }
  constexpr bool any() const { return bits != 0; }
  constexpr void add(Enum flag) { bits |= of(flag).bits; }
  constexpr Flags without(Flags other) const { return {static_cast<uint8_t>(bits & ~other.bits)}; }
};

using Buttons = Flags<Button>;

}  // namespace hazumi
