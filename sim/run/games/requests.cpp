#include "sim/run/games/requests.hpp"

#include <bit>

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/io/numbers.hpp"
#include "sim/load/engine.hpp"

namespace hazumi {
namespace {

void check_parameter(const GameParameter& parameter, const Settings& settings,
                     const Record& announced) {
  const auto& [name, value, declared, at, file] = parameter;
  const auto found = std::ranges::find(announced, name, &Record::value_type::first);
  const bool is_known = announced.empty() ? declared != Cell() : found != announced.end();
  if (!is_known) {
    std::vector<std::string> names = strings_of(announced, &Record::value_type::first);
    for (const GameParameter& other : settings.sources.game.params) {
      if (announced.empty() && other.declared != Cell()) names.push_back(other.name);
    }
    throw Error(settings.place_of({name}), "the game has no parameter " + in_quotes(name),
                names.empty()
                    ? "give it a value under [game.params] in the scene, or announce it with @param"
                    : suggest(name, names));
  }
  const Cell& usual = announced.empty() ? declared : found->second;
  if (std::holds_alternative<double>(usual) && std::holds_alternative<std::string>(value) &&
      !parse_number(plain_text(value))) {
    throw Error(settings.place_of({name}),
                name + " must be a number, not " + in_quotes(plain_text(value)));
  }
}

/// A button as the guest spells it among those that it has announced.
std::string announced_word(const std::string& word, Button button,
                           const std::vector<std::string>& announced) {
  auto known = std::ranges::find(announced, lower_case(word), lower_case);
  // The timeline reads `d` as short for down, but this game may have a button that is called `d`.
  if (const auto i = static_cast<size_t>(button);
      known == announced.end() && i < button_letters.size()) {
    known = std::ranges::find(announced, lower_case(button_letters.substr(i, 1)), lower_case);
  }
  if (known != announced.end()) return *known;
  throw Error("the game has no button " + in_quotes(word), suggest(word, announced));
}

}  // namespace

Requests::Word Requests::word_for(const Scene& scene, Button button, const Greeting& greeting) {
  const Engine* engine = scene.settings.sources.game.kind;
  const std::string& name = scene.timeline->names[static_cast<size_t>(button)];
  Word word{mapping_of(scene, name).value_or(engine != nullptr ? engine->key_for(name) : name)};
  if (!greeting.buttons.empty()) word.text = announced_word(word.text, button, greeting.buttons);
  if (engine != nullptr) {
    word.pad = pad_control_named(word.text);
    word.is_always_pad = word.pad.has_value();
    if (!word.pad && !greeting.takes_strengths) word.pad = pad_control_of(button);
  }
  if (scene.timeline->with_strength().has(button) && !word.pad && !greeting.takes_strengths) {
    throw Error("the game takes no strength for " + in_quotes(name),
                engine != nullptr
                    ? "only the six known buttons and a gamepad's, such as pad_lt, have one"
                    : "a game that takes strengths says '@can strength'");
  }
  return word;
}

Requests::Requests(const Scene& scene, const Greeting& greeting)
    : words_(scene.timeline->names.size()),
      used_(scene.timeline->used()),
      with_strength_(scene.timeline->with_strength()) {
  const GameSource& game = scene.settings.sources.game;
  for (const GameParameter& parameter : game.params) {
    check_parameter(parameter, scene.settings, greeting.parameters);
    if (parameter.value != Cell()) {
      start_ += fmt::format("set {} {}\n", parameter.name, plain_text(parameter.value));
    }
  }
  if (game.kind != nullptr) start_ += "devices " + join(devices_of(scene), " ") + '\n';
  start_ += fmt::format("reset {}\n", scene.params().scene.seed);

  for (uint64_t used = used_.bits; used != 0; used &= used - 1) {
    const int button = std::countr_zero(used);
    words_[button] = word_for(scene, static_cast<Button>(button), greeting);
  }
  if (scene.timeline->moves_pointer() && !greeting.has_pointer) {
    throw Error("the timeline moves the pointer, and the game has none",
                "a game that has one says '@can pointer'");
  }
  if (scene.timeline->has_target() && !greeting.finds_targets) {
    throw Error("the game has no elements or nodes for the pointer to go to",
                "give the place as @X,Y");
  }
}

void Requests::append(std::string& text, const Stretch& stretch, int most) const {
  static const AnalogInput none;
  const AnalogInput& analog = stretch.analog != nullptr ? *stretch.analog : none;
  if (const auto& at = analog.pointer) {
    text += fmt::format("pointer {} {}\n", format_number(at->x), format_number(at->y));
  }
  for (int left = stretch.ticks; left > 0; left -= most) {
    if (!analog.target.empty()) text += "target " + analog.target + '\n';
    append_number(text += "step ", std::min(left, most));
    for (uint64_t held = stretch.held.bits; held != 0; held &= held - 1) {
      const int button = std::countr_zero(held);
      const auto& [word, pad, is_always_pad] = words_[button];
      const std::optional<double> strength = analog.strength_of(static_cast<Button>(button));
      if (pad && (strength || is_always_pad)) {
        (text += ' ') += pad->word(strength.value_or(1));
      } else {
        (text += ' ') += word;
        if (strength) (text += '=') += format_number(*strength);
      }
    }
    text += '\n';
  }
}

}  // namespace hazumi
