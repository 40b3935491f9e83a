#include "sim/run/solve/solve.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/run/repeats.hpp"
#include "sim/run/solve/tidy.hpp"

namespace hazumi {
namespace {

/// Whether a guest's process can be used again, tried on a run to each side.
Start start_for(const Quest& quest, const Progress& progress, Warnings& warnings) {
  constexpr int ticks = 120;
  std::array scenes{quest.scene, quest.scene};
  for (size_t side = 0; side < scenes.size(); ++side) {
    Timeline timeline = *quest.timeline;
    timeline.names = quest.names();
    const Buttons heading = Buttons::of(quest.buttons[side % quest.buttons.size()]);
    timeline.hold(heading, ticks / 2);
    timeline.hold(heading | Buttons::of(quest.buttons.back()), ticks / 2);
    scenes[side].timeline = std::make_shared<const Timeline>(std::move(timeline));
  }
  const auto length =
      static_cast<int>(std::min<int64_t>(quest.timeline->length() + ticks, quest.ticks));
  return choose_start(quest.game, {scenes[0], length}, {scenes[1], length}, quest.jobs, progress,
                      warnings);
}

/// A timeline that was given stays as it is, and a route that was found keeps its last buttons.
Route running_on(const Quest& quest, Route route) {
  constexpr int grace = 180;
  const bool was_given = route.size() <= quest.beginning.size();
  const Move last = was_given ? Move{} : Move{route.back().held};
  if (was_given) route = quest.beginning;
  route.resize(std::min<size_t>(route.size() + grace, quest.ticks), last);
  return route;
}

/// Nothing, if the route that it finds fails in a fresh game.
std::optional<Solution> attempt(const Quest& quest, Start start, bool with_windows,
                                const Progress& progress, Warnings& warnings) {
  Crew crew(quest, start);
  const Guide guide(quest);
  Search search{quest, crew, guide, progress};
  Solution solution{.goal_cells = guide.goal_cells()};

  const Ending opening = crew[0].play(quest.beginning);
  if (opening.fortune == Fortune::playing) {
    solution.result =
        crew[0].game().save().has_value() ? search_states(search) : search_archive(search);
    solution.simulated = search.spent;
    if (solution.result == SearchResult::found) {
      tidy(search,
           std::min<int64_t>(search.left(), quest.game.about().has_world ? 4'000'000 : 220'000));
    }
    solution.tidying = search.spent - solution.simulated;
  } else {
    solution.result = opening.is_won() ? SearchResult::found : SearchResult::impossible;
    search.route.resize(opening.tick);
    if (!opening.is_won()) {
      warnings.push_back({{},
                          "what is to be avoided holds on tick " + std::to_string(opening.tick) +
                              ", before any search"});
    }
  }
  solution.route = std::move(search.route);
  solution.reached = search.reached.middles();

  const auto length = static_cast<int>(solution.route.size());
  const std::optional<int> wins_on = replay(quest, solution.route, &solution.path);
  if (solution.result == SearchResult::found && wins_on != length) return std::nullopt;
  if (solution.result == SearchResult::found && with_windows) {
    solution.windows = windows_of(running_on(quest, solution.route), length, crew, progress);
  }
  crew.finish();
  return solution;
}

}  // namespace

std::optional<int> replay(const Quest& quest, const Route& route, std::vector<Vec2>* path) {
  Runner runner(quest, Start::fresh);
  const Ending ending = runner.play(route, [&](const Rows& rows, int row) {
    if (path != nullptr && quest.x) path->push_back(quest.position(rows, row));
  });
  runner.game().finish();
  return ending.is_won() ? std::optional(ending.tick) : std::nullopt;
}

std::string describe_failure(const Solution& solution) {
  const std::string place =
      solution.path.empty()
          ? ""
          : fmt::format(" at {:.6g}, {:.6g}", solution.path.back().x, solution.path.back().y);
  return fmt::format(
      "{}: {} in {}. The nearest was{} on tick {}", name_of(solution.result),
      solution.result == SearchResult::impossible ? "every state was tried" : "nothing was found",
      counted(solution.simulated, "simulated tick"), place, solution.route.size());
}

Solution solve(const Quest& quest, bool with_windows, const Progress& progress,
               Warnings& warnings) {
  warnings.insert(warnings.end(), quest.warnings.begin(), quest.warnings.end());
  const Start start = start_for(
      quest, [&](int64_t, int64_t) { progress(0, quest.budget); }, warnings);
  std::optional<Solution> solution = attempt(quest, start, with_windows, progress, warnings);
  if (!solution && start == Start::reused) {
    warnings.push_back({{},
                        "a reset of the game differs from a fresh start: a route that worked after "
                        "one fails in the other",
                        "so each try gets a fresh process, which is slower. Have reset clear all "
                        "that a run changes"});
    solution = attempt(quest, Start::fresh, with_windows, progress, warnings);
  }
  if (solution) return std::move(*solution);
  throw Error("the game does not repeat itself: a route that reached the goal does not do so again",
              "seed its dice from reset, and keep clocks out of it");
}

}  // namespace hazumi
