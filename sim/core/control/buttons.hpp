#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "sim/base/flags.hpp"

namespace hazumi {

enum class Button : uint8_t { left, right, up, down, jump, attack, dash };

/// The six that every game is taken to know. Only the built-in rules know `dash` as the seventh.
inline constexpr std::array<std::string_view, 6> button_names{"left", "right", "up",
                                                              "down", "jump",  "attack"};

inline constexpr std::string_view dash_button = "dash";
/// The one-letter names of the six, in the same order.
inline constexpr std::string_view button_letters = "LRUDJX";

/// A game of the user's may have more buttons, which are numbered on from these.
using Buttons = Flags<Button, uint64_t>;

/// -1 for left, 1 for right, and 0 for both or neither.
constexpr int across(Buttons held) {
  return (held.has(Button::right) ? 1 : 0) - (held.has(Button::left) ? 1 : 0);
}
/// -1 for up, and 1 for down.
constexpr int along(Buttons held) {
  return (held.has(Button::down) ? 1 : 0) - (held.has(Button::up) ? 1 : 0);
}

}  // namespace hazumi
