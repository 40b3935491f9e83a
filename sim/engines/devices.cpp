#include "sim/engines/devices.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {

std::string PadControl::word(double strength) const {
  return fmt::format("pad.{}.{}={}", direction == 0 ? "button" : "axis", index,
                     format_number(direction < 0 ? -strength : strength));
}

std::optional<PadControl> pad_control_named(std::string_view name) {
  for (int i = 0; i < std::ssize(pad_buttons); ++i) {
    if (same_in_any_case(name, pad_buttons[i])) return PadControl{i};
  }
  for (int i = 0; i < std::ssize(pad_half_axes); ++i) {
    if (same_in_any_case(name, pad_half_axes[i])) return PadControl{i / 2, i % 2 == 0 ? -1 : 1};
  }
  return std::nullopt;
}

std::optional<PadControl> pad_control_of(Button button) {
  if (button <= Button::down) return pad_control_named(pad_half_axes[static_cast<int>(button)]);
  if (button > Button::attack) return std::nullopt;
  return pad_control_named(button == Button::jump ? "pad_a" : "pad_x");
}

std::optional<std::string> mapping_of(const Scene& scene, std::string_view button) {
  for (const auto& [name, sent] : scene.settings.sources.game.buttons) {
    if (same_in_any_case(name, button)) return sent.value;
  }
  return std::nullopt;
}

std::vector<std::string> devices_of(const Scene& scene) {
  const Timeline& timeline = *scene.timeline;
  bool has_gamepad = timeline.with_strength().any();
  bool has_touch = false;
  for (size_t i = 0; i < timeline.names.size(); ++i) {
    if (!timeline.used().has(static_cast<Button>(i))) continue;
    const std::string name = mapping_of(scene, timeline.names[i]).value_or(timeline.names[i]);
    has_gamepad |= pad_control_named(name).has_value();
    has_touch |= same_in_any_case(name, "touch");
  }
  std::vector<std::string> devices;
  if (has_gamepad) devices.emplace_back("gamepad");
  if (has_touch) devices.emplace_back("touch");
  return devices;
}

}  // namespace hazumi
