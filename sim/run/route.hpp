#pragma once

#include <string>
#include <vector>

#include "sim/core/control/timeline.hpp"

namespace hazumi {

/// What the player does on one tick.
struct Move {
  Buttons held;
  const AnalogInput* analog = nullptr;  ///< in the timeline that it came from

  bool operator==(const Move&) const = default;
};

/// A move for each tick. Index N is tick N + 1.
using Route = std::vector<Move>;

/// The timeline's ticks, or the first `most` of them. The timeline must outlive the route.
Route route_of(const Timeline& timeline, int most);

std::vector<Stretch> stretches_of(const Route& route);

/// A button going down or coming up.
struct Change {
  int tick = 0;  ///< the first on which it is so
  Button button{};
  bool pressed = false;
};

/// The route's changes, sorted by tick and then by button.
std::vector<Change> changes_of(const Route& route);

int64_t count_presses(const Route& route);

/// Holds the button, or lets go of it, from index `from` up to `to`.
void set_button(Route& route, int from, int to, Button button, bool held);

/// The route as a timeline script, with a line for each stretch.
std::string script_of(const Route& route, const std::vector<std::string>& names);

/// How a script puts the pointer on what a selector names.
std::string target_word(const std::string& selector);

}  // namespace hazumi
