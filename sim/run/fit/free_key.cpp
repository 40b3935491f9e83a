#include "sim/run/fit/free_key.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/load/keys/assign.hpp"
#include "sim/load/keys/describe.hpp"

namespace hazumi {

Cell own_value(const Game& game, Scene& scene, const Key& key) {
  Cell written = value_of(scene.settings, key);
  if (const auto* text = std::get_if<std::string>(&written);
      text != nullptr && key.is(Trait::game)) {
    written = cell_from(*text);
  }
  if (std::holds_alternative<double>(written)) return written;
  const Record& announced = game.about().parameters;
  const auto found = std::ranges::find(announced, key.name, &Record::value_type::first);
  if (written == Cell() && found != announced.end()) return found->second;
  if (key.parameter->comes_to == nullptr) return written;
  const Simulation started(scene.params(), *scene.content);
  return cell_from(key.parameter->comes_to(started.world(), key.owner.actor));
}

double rounded_to(int digits, double value) {
  return parse_number(fmt::format("{:.{}g}", value, digits)).value();
}

FreeKey read_free_key(const Game& game, Scene& scene, const std::string& text) {
  return blaming(flag_place("--free", text), [&] {
    const size_t equals = text.find('=');
    const auto ends = split(std::string_view(text).substr(equals + 1), ':');
    if (equals == std::string::npos || ends.size() != 2) {
      throw Error("expected KEY=LOW:HIGH, or auto");
    }
    FreeKey free{find_key(scene.settings, trim(text.substr(0, equals)))};
    const Parameter& parameter = *free.key.parameter;
    game.check_tunable(free.key);
    game.another(scene);  // a parameter that the game lacks is refused here
    const Cell own = own_value(game, scene, free.key);
    if (std::holds_alternative<std::string>(own) || parameter.is(Trait::source) ||
        parameter.range.low == parameter.range.high || parameter.is(Trait::length)) {
      throw Error(free.key.name + " is not a number that a fit can move",
                  "'hazumi sweep' can vary any key");
    }
    free.whole = std::holds_alternative<int*>(free.key.slot(scene.settings));
    const auto read = [&](std::string_view end) {
      return free.whole ? read_integer(end, free.key.name, parameter.range)
                        : read_number(end, free.key.name, parameter.range);
    };
    free.range = {read(ends[0]), read(ends[1])};
    if (free.range.low >= free.range.high) throw Error("LOW must be less than HIGH");
    const double* number = std::get_if<double>(&own);
    free.own = std::clamp(number != nullptr ? *number : (free.range.low + free.range.high) / 2,
                          free.range.low, free.range.high);
    return free;
  });
}

bool is_pinned(const Settings& settings, const Key& key) {
  return is_among(settings.place_of({key.name}).file, "--set --param");
}

void assign_value(Settings& settings, const Key& key, const Cell& value) {
  if (const double* number = std::get_if<double>(&value)) return assign(settings, key, {*number});
  assign(settings, key, typed_literal("--free", plain_text(value)));
}

Scene with_values(Scene scene, const Record& values) {
  for (const auto& [name, value] : values) {
    assign_value(scene.settings, find_key(scene.settings, name), value);
  }
  return scene;
}

}  // namespace hazumi
