#include "sim/load/tour.hpp"

#include <array>

#include <fmt/format.h>

#include "sim/core/actors/kinds.hpp"
#include "sim/core/simulation.hpp"

namespace hazumi {

namespace {

struct TourStep {
  int ticks;
  bool runs;
  bool jumps;
  std::string_view remark = {};
};

/// Plays on, and returns whether the actor stays in sight.
bool plays_in_view(Simulation& simulation, Buttons held, int ticks) {
  for (int i = 0; i < ticks; ++i) {
    simulation.step(held, Detail::poses);
    const World world = simulation.world();
    const Params& params = world.rules.params;
    const Actor& actor = world.state.actors.front();
    const Box view =
        to_box({0, 0, params.scene.width, params.scene.height}) + world.show.camera.corner;
    if (actor.body.fallen || !view.holds(box_of(actor, params.actors.front()).middle())) {
      return false;
    }
  }
  return true;
}

}  // namespace

// Each step is tried as it is meant, then the other way, then without its jump, and is kept only if
// the actor can also come to rest after it.
std::string tour_of(const Scene& scene) {
  constexpr std::array<TourStep, 9> steps{{{12, false, false, "stand"},
                                           {20, true, false, "run"},
                                           {14, true, false},
                                           {3, true, true, "a short hop"},
                                           {33, true, false},
                                           {26, true, false},
                                           {54, true, true, "hold jump for the full height"},
                                           {26, true, false},
                                           {52, false, false}}};
  constexpr int ticks_to_rest = 240;
  Simulation simulation(scene.params(), *scene.content);
  Button way = Button::right;
  std::string script;
  for (const TourStep& step : steps) {
    const Button back = way == Button::left ? Button::right : Button::left;
    const Buttons jump = step.jumps ? Buttons::of(Button::jump) : Buttons{};
    const auto run = [&](Button to) { return step.runs ? Buttons::of(to) : Buttons{}; };
    for (const Buttons held : {run(way) | jump, run(back) | jump, jump, Buttons{}}) {
      Simulation tried = simulation;
      const bool plays = plays_in_view(tried, held, step.ticks);
      const double moved = tried.world().state.actors.front().body.x -
                           simulation.world().state.actors.front().body.x;
      const bool is_blocked = moved == 0 && held.without(jump).any();
      Simulation resting = tried;
      if (held.any() && (!plays || is_blocked || !plays_in_view(resting, {}, ticks_to_rest))) {
        continue;
      }
      simulation.restore(tried.world().state, tried.world().show);
      if (held.has(back)) way = back;
      std::string line = std::to_string(step.ticks);
      for (const Button button : {Button::left, Button::right, Button::jump}) {
        if (held.has(button)) line.append(" ").append(button_names[static_cast<int>(button)]);
      }
      const bool is_as_meant = !step.remark.empty() && (held.has(Button::jump) == step.jumps) &&
                               (held.any() || !step.runs);
      script += is_as_meant ? fmt::format("{:<17} # {}\n", line, step.remark) : line + '\n';
      break;
    }
  }
  return script;
}

}  // namespace hazumi
