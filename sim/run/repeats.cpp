#include "sim/run/repeats.hpp"

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/numbers.hpp"
#include "sim/io/parallel.hpp"

namespace hazumi {
namespace {

std::string shown(double cell, const Rows& rows) {
  return std::isnan(cell) ? in_quotes(rows.text(cell)) : format_number(cell);
}

std::optional<std::string> part_ways(std::array<ScriptedRun, 2>& runs, const Scene& scene,
                                     const RepeatCheck& check, const Progress& progress) {
  const std::vector<std::string> names = strings_of(check.columns, &Column::name);
  std::array<const Rows*, 2> rows{};
  const auto difference_after = [&](const auto& play) {
    for_each_in_order(runs.size(), check.jobs, [&](size_t i, int) { rows[i] = &play(runs[i]); });
    return first_difference(*rows[0], *rows[1], names, rows[0]->tick(0));
  };
  auto difference =
      difference_after([&](ScriptedRun& run) -> const Rows& { return run.restart(scene); });
  const Promise promise{check.ticks, [&](int tick) { return contains(check.frames, tick); }};
  for (ScriptedRun& run : runs) {
    if (!check.frames.empty()) run.game().will_reach(promise);
  }
  auto& [a, b] = runs;
  for (auto frame = check.frames.begin(); !difference && a.tick() < check.ticks;) {
    const bool has_frame = frame != check.frames.end();
    const int last = has_frame ? *frame : check.ticks;
    difference =
        difference_after([&](ScriptedRun& run) -> const Rows& { return run.advance(last); });
    progress(a.tick(), check.ticks);
    if (difference || !has_frame || a.tick() != *frame) continue;
    ++frame;
    if (a.game().picture().pixels.rgba() != b.game().picture().pixels.rgba()) {
      difference = fmt::format("at tick {}, the pictures differ", a.tick());
    }
  }
  return difference;
}

}  // namespace

std::optional<std::string> first_difference(const Rows& a, const Rows& b,
                                            const std::vector<std::string>& names, int first_tick) {
  for (int row = 0; row < a.count(); ++row) {
    for (size_t i = 0; i < names.size(); ++i) {
      const double one = a[row][i];
      const double other = b[row][i];
      if (one == other || (std::isnan(one) && std::isnan(other) && a.text(one) == b.text(other))) {
        continue;
      }
      return fmt::format("at tick {}, {} is {} in one and {} in the other", first_tick + row,
                         printable(names[i]), shown(one, a), shown(other, b));
    }
  }
  return std::nullopt;
}

Leak leak_of_reset(const std::string& difference) {
  return {
      "a reset of the game differs from a fresh start: " + difference,
      "so each run gets a fresh process, which is slower. Have reset clear all that a run changes",
      difference};
}

Error failure_to_repeat(const Leak& leak) {
  return Error("the game does not repeat itself: " + leak.difference,
               "seed its random numbers from reset, and keep clocks out of it");
}

void check_repeats(const Game& game, const Scene& scene, const RepeatCheck& check,
                   const Progress& progress) {
  if (game.about().is_trusted) return;
  const std::array games{game.another(scene), game.another(scene)};
  std::array runs{ScriptedRun(*games[0], Watchlist(check.columns), !check.frames.empty()),
                  ScriptedRun(*games[1], Watchlist(check.columns), !check.frames.empty())};
  if (const auto difference = part_ways(runs, scene, check, progress)) {
    throw Error("the game does not repeat itself from one play to the next: " + *difference,
                "seed its random numbers from reset and keep clocks out of it, or leave that "
                "column out of check.columns");
  }
  for (const auto& each : games) each->finish();
}

}  // namespace hazumi
