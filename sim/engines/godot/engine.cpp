#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/engines/devices.hpp"
#include "sim/engines/godot/launch.hpp"
#include "sim/engines/godot/settings.hpp"

namespace hazumi {
namespace {

/// Each button that is used, and that the scene says nothing of, stands for the action that fits
/// its name.
void guess_actions(Scene& scene, const GodotSettings& settings) {
  std::vector<GameButton>& buttons = scene.settings.sources.game.buttons;
  const std::vector<std::string>& names = scene.timeline->names;
  for (size_t i = 0; i < names.size(); ++i) {
    const auto is_it = [&](const GameButton& button) {
      return same_in_any_case(button.name, names[i]);
    };
    if (!scene.timeline->used().has(static_cast<Button>(i)) ||
        std::ranges::any_of(buttons, is_it)) {
      continue;
    }
    const bool is_a_device = names[i].size() == 1 || is_among(names[i], pointer_buttons);
    std::string action = is_a_device ? "" : settings.action_for(names[i]);
    if (action.empty() && static_cast<Button>(i) == Button::attack) action = "X";
    if (action.empty() || action == names[i]) continue;
    buttons.push_back({names[i], {action}});
    scene.guesses.emplace_back("game.buttons." + names[i], action);
  }
}

/// The name of an action, or Godot's for a key. The adapter takes a `+` in the latter for a space.
std::string action_or_key_for(const std::string& button) {
  if (const auto keypad = last_after(button, "Numpad")) return "Kp+" + *keypad;
  if (button == "Quote") return "Apostrophe";
  return word_after(button,
                    "ShiftLeft Shift ShiftRight Shift ControlLeft Ctrl ControlRight Ctrl AltLeft "
                    "Alt AltRight Alt "
                    "MetaLeft Meta MetaRight Meta NumpadEnter Kp+Enter NumpadAdd Kp+Add "
                    "NumpadSubtract Kp+Subtract "
                    "NumpadMultiply Kp+Multiply NumpadDivide Kp+Divide NumpadDecimal Kp+Period "
                    "Backquote QuoteLeft")
      .value_or(plain_key(button));
}

void fill_in_from_settings(Scene& scene, const std::string& settings_file) {
  const GodotSettings settings = read_godot_settings(settings_file);
  if (!scene.settings.places.contains("scene.fps")) scene.settings.params.scene.fps = settings.rate;
  guess_actions(scene, settings);
}

}  // namespace

extern const Engine godot_engine{
    .key = "game.godot",
    .help = "The folder of a Godot project",
    .project_files = "project.godot",
    .ignore_file = ".gdignore",
    .own_keys = "game.scene game.opengl",
    .buttons = "left, right, up, down, jump, click, or any action of the input map",
    .key_for = action_or_key_for,
    .usual_program = [](const GameSource&) -> std::string_view { return "godot"; },
    .fill_in = fill_in_from_settings,
    .launch_plan = godot_plan};

}  // namespace hazumi
