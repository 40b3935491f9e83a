#include "cli/play/controls.hpp"

#include "sim/base/strings.hpp"
#include "sim/engines/devices.hpp"
#include "sim/engines/launch_plan.hpp"

namespace hazumi::cli::play {
namespace {

constexpr std::string_view known_keys =
    "ArrowLeft left ArrowRight right ArrowUp up ArrowDown down Space jump KeyX attack";

/// What a gamepad presses in a game that has only plain buttons.
constexpr std::string_view pad_as_buttons =
    "pad_left left pad_right right pad_up up pad_down down pad_a jump pad_x attack pad_b dash";

/// Whether every engine knows this KeyboardEvent.code.
bool is_common_key(const std::string& code) {
  return plain_key(code) != code || last_after(code, "Numpad") ||
         is_among(
             code,
             "Space Enter Escape Tab Backspace Delete Insert Home End PageUp PageDown ShiftLeft "
             "ShiftRight "
             "ControlLeft ControlRight AltLeft AltRight Comma Period Slash Semicolon Quote "
             "BracketLeft "
             "BracketRight Backslash Minus Equal Backquote NumpadEnter NumpadAdd NumpadSubtract "
             "NumpadMultiply NumpadDivide NumpadDecimal F1 F2 F3 F4 F6 F7 F8 F9 F10");
}

}  // namespace

/// Returns nothing for a key that the game cannot be sent.
std::string Controls::button_for_key(const std::string& code) const {
  const GameSource& game = scene_->settings.sources.game;
  std::string known = word_after(code, known_keys).value_or("");
  if (!game.runs_code()) return is_among(code, "ShiftLeft ShiftRight KeyC") ? "dash" : known;
  if (!is_identifier(code) || !is_common_key(code)) return {};
  const std::string key = game.kind != nullptr ? game.kind->key_for(code) : code;
  for (const auto& [name, sent] : game.buttons) {
    if (same_in_any_case(sent.value, key)) return name;
  }
  // A game that has actions, or buttons of its own, is never sent the key itself for a known
  // button.
  const bool is_sent_keys = game.kind != nullptr && !about_->takes_strengths;
  if (!known.empty() && !(is_sent_keys && mapping_of(*scene_, known))) return known;
  const std::string letter = lower_case(last_after(code, "Key").value_or(""));
  const bool is_shorthand =
      game.kind == nullptr && lower_case(button_letters).find(letter) != std::string::npos;
  return letter.empty() || is_shorthand ? code : letter;
}

bool Controls::queue(Event event) {
  const GameSource& game = scene_->settings.sources.game;
  const std::string sent = lower_case(mapping_of(*scene_, event.button).value_or(event.button));
  const bool is_announced = about_->buttons.empty() || contains(about_->buttons, sent, lower_case);
  if (event.button.empty() || !is_announced || (!game.runs_code() && !ButtonNames().find(sent))) {
    return false;
  }
  events_.push_back(std::move(event));
  return events_.back().is_down;
}

/// The values are those of pad_buttons, and then of pad_half_axes.
bool Controls::hear_gamepad(const std::vector<double>& values) {
  const bool has_gamepad = scene_->settings.sources.game.kind != nullptr;
  const bool has_strengths = has_gamepad || about_->takes_strengths;
  std::map<std::string, double> now;
  for (size_t i = 0; i < std::min(values.size(), pad_buttons.size() + pad_half_axes.size()); ++i) {
    const size_t half = i - pad_buttons.size();
    std::string name(i < pad_buttons.size() ? pad_buttons[i]
                     : half < 4             ? button_names[half]
                                            : pad_half_axes[half]);
    if (!has_gamepad && name.starts_with("pad_")) {
      name = word_after(name, pad_as_buttons).value_or("");
    }
    const double value = std::clamp(values[i], 0.0, 1.0);
    now[name] = std::max(now[name], has_strengths ? value : std::round(value));
  }
  bool is_press = false;
  for (const auto& [name, value] : now) {
    if (std::exchange(pad_[name], value) == value) continue;
    const bool is_plain = !has_strengths || (value == 1 && name.starts_with("pad_"));
    is_press |= queue({name, value > 0, is_plain ? std::nullopt : std::optional(value)});
  }
  return is_press;
}

bool Controls::hear(const Json& command) {
  if (command.contains("pad")) return hear_gamepad(command["pad"]);
  if (command.contains("key")) return queue({button_for_key(command["key"]), command.at("down")});
  if (!about_->has_pointer) return false;
  if (!events_.empty() && events_.back().button.empty()) events_.pop_back();
  events_.push_back({.place = {command.at("x"), command.at("y")}});
  const std::string button = command.value("button", "");
  return is_among(button, pointer_buttons) && queue({button, command.at("down")});
}

bool Controls::record_tick(InputLog& log) {
  AnalogInput analog;
  Buttons changed;
  bool has_clicked = false;
  // A notch of the wheel lasts for one tick.
  std::erase_if(held_, [&](const auto& each) {
    return log.names().all()[static_cast<size_t>(each.first)].starts_with("wheel_");
  });
  for (; !events_.empty(); events_.pop_front()) {
    const auto& [name, is_down, strength, place] = events_.front();
    if (name.empty()) {
      if (pointer_ == place) continue;
      if (has_clicked) break;
      pointer_ = analog.pointer = place;
      continue;
    }
    if (!log.names().find(name) && log.names().is_full()) continue;
    const Button button = log.names().read_name(name);
    const bool is_of_pointer = is_among(name, pointer_buttons);
    if (is_down != held_.contains(button) || is_of_pointer) {
      // A tick lets go of its buttons before it moves the pointer.
      if (changed.has(button) || (is_of_pointer && !is_down && analog.pointer)) break;
      changed.add(button);
    }
    has_clicked |= is_of_pointer && is_down;
    held_[button] = strength;
    if (!is_down) held_.erase(button);
  }
  Buttons held;
  for (const auto& [button, strength] : held_) {
    held.add(button);
    if (strength) analog.strengths.emplace_back(button, *strength);
  }
  return log.add(held, analog);
}

void Controls::let_go() { *this = {*scene_, *about_}; }

}  // namespace hazumi::cli::play
