#include "sim/run/route.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "sim/io/numbers.hpp"

namespace hazumi {

Route route_of(const Timeline& timeline, int most) {
  const auto last = static_cast<int>(std::min<int64_t>(timeline.length(), most));
  Route route;
  while (std::ssize(route) < last) {
    const Stretch next = timeline.after(static_cast<int>(route.size()), last);
    route.insert(route.end(), next.ticks, {next.held, next.analog});
  }
  return route;
}

std::vector<Stretch> stretches_of(const Route& route) {
  std::vector<Stretch> stretches;
  for (size_t i = 0; i < route.size(); ++i) {
    if (i == 0 || route[i] != route[i - 1]) {
      stretches.push_back({0, route[i].held, route[i].analog});
    }
    ++stretches.back().ticks;
  }
  return stretches;
}

std::vector<Change> changes_of(const Route& route) {
  std::vector<Change> changes;
  Buttons before;
  for (int i = 0; i < std::ssize(route); before = route[i++].held) {
    for (uint64_t bits = before.bits ^ route[i].held.bits; bits != 0; bits &= bits - 1) {
      const auto button = static_cast<Button>(std::countr_zero(bits));
      changes.push_back({i + 1, button, route[i].held.has(button)});
    }
  }
  return changes;
}

int64_t count_presses(const Route& route) {
  return std::ranges::count(changes_of(route), true, &Change::pressed);
}

void set_button(Route& route, int from, int to, Button button, bool held) {
  for (int i = from; i < to; ++i) {
    route[i].held =
        held ? route[i].held | Buttons::of(button) : route[i].held.without(Buttons::of(button));
  }
}

std::string target_word(const std::string& selector) {
  return fmt::format("@{0}{1}{0}", selector.find('"') == std::string::npos ? '"' : '\'', selector);
}

std::string script_of(const Route& route, const std::vector<std::string>& names) {
  std::string script;
  const AnalogInput none;
  for (const auto& [ticks, held, given] : stretches_of(route)) {
    const AnalogInput& analog = given != nullptr ? *given : none;
    script += std::to_string(ticks);
    for (uint64_t bits = held.bits; bits != 0; bits &= bits - 1) {
      const int button = std::countr_zero(bits);
      (script += ' ') += names[button];
      if (const auto strength = analog.strength_of(static_cast<Button>(button))) {
        (script += '=') += format_number(*strength);
      }
    }
    if (const auto& at = analog.pointer) {
      script += fmt::format(" @{},{}", format_number(at->x), format_number(at->y));
    }
    if (!analog.target.empty()) {
      script += ' ' + target_word(analog.target);
    }
    script += '\n';
  }
  return script;
}

}  // namespace hazumi
