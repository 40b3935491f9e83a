#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "sim/base/flags.hpp"

namespace hazumi {

enum class Button : uint8_t { left, right, up, down, jump, attack };

inline constexpr std::array<std::string_view, 6> button_names{"left", "right", "up",
                                                              "down", "jump",  "attack"};

/// Their one-letter names, in the same order.
inline constexpr std::string_view button_letters = "LRUDJX";

/// A game of the user's may have more buttons, which are numbered on from these.
using Buttons = Flags<Button, uint64_t>;

}  // namespace hazumi
