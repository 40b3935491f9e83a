#pragma once

#include <array>
#include <optional>
#include <string>

#include "sim/load/scene.hpp"

/// The names that a timeline has for the mouse, the touch screen and the gamepad, on every engine.
namespace hazumi {

inline constexpr std::string_view pointer_buttons =
    "click right_click middle_click wheel_up wheel_down touch";

inline constexpr auto pad_buttons = std::to_array<std::string_view>(
    {"pad_a", "pad_b", "pad_x", "pad_y", "pad_lb", "pad_rb", "pad_lt", "pad_rt", "pad_back",
     "pad_start", "pad_ls", "pad_rs", "pad_up", "pad_down", "pad_left", "pad_right"});

/// The two halves of each axis in turn: the left stick's, and then the right one's.
inline constexpr auto pad_half_axes =
    std::to_array<std::string_view>({"pad_ls_left", "pad_ls_right", "pad_ls_up", "pad_ls_down",
                                     "pad_rs_left", "pad_rs_right", "pad_rs_up", "pad_rs_down"});

/// A button or half an axis of a gamepad, numbered as in the W3C's standard layout.
struct PadControl {
  int index = 0;
  int direction = 0;  ///< along an axis; 0 for a button

  /// What an adapter is sent, such as "pad.button.3=1" or "pad.axis.0=-0.5".
  std::string word(double strength) const;
};

/// The control that has this name, such as `pad_a`.
std::optional<PadControl> pad_control_named(std::string_view name);

/// The control that one of the six known buttons is, when it has a strength.
std::optional<PadControl> pad_control_of(Button button);

/// The name that the scene's [game.buttons] gives for a button, if it gives one.
std::optional<std::string> mapping_of(const Scene& scene, std::string_view button);

/// The words among "gamepad" and "touch" for what the timeline uses. A game finds these plugged in
/// from its start.
std::vector<std::string> devices_of(const Scene& scene);

}  // namespace hazumi
