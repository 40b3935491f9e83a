#include "sim/run/cue.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/load/timeline_script.hpp"
#include "sim/run/scripted_run.hpp"

namespace hazumi {

Cue::Cue(std::string_view text, const Game& game, const Scene& scene, Watchlist& watched) {
  const std::string player = main_actor(game, scene);
  formula_ = read_formula(text).map([&](WrittenTest test) -> Test {
    std::string& subject = test.subject;
    const bool is_short = subject == "landed" || game.column(player + '.' + subject);
    if (is_short && !game.column(subject)) {
      subject = (player.empty() ? "player" : player) + '.' + subject;
    }
    if (!test.sign && subject.ends_with(".landed") && !game.column(subject)) {
      const std::string flag = subject.substr(0, subject.rfind('.')) + ".on_ground";
      landings_.push_back({watched.add_number(find_column(game, flag))});
      return {true, landings_.size() - 1};
    }
    others_.emplace_back(Formula<WrittenTest>{.test = test}, game, scene, watched);
    return {false, others_.size() - 1};
  });
}

bool Cue::see(const Rows& rows, int row) {
  for (auto& [on_ground, was_in_air, is_now] : landings_) {
    const double cell = rows[row][on_ground];
    is_now = was_in_air && cell > 0;
    if (!std::isnan(cell)) was_in_air = cell <= 0;
  }
  return formula_.truth([&](const Test& test) {
    return test.is_landing ? truth_of(landings_[test.index].is_now)
                           : others_[test.index].truth(rows, row);
  }) == Truth::yes;
}

std::optional<int> first_tick_when(std::string_view text, const Game& game, const Scene& scene,
                                   int first, int last) {
  const std::unique_ptr<Game> own = game.another(scene);
  Watchlist watched;
  Cue cue(text, *own, scene, watched);
  ScriptedRun scripted_run(*own, std::move(watched));
  cue.see(scripted_run.restart(scene), 0);
  std::optional<int> found;
  while (!found && scripted_run.tick() < last) {
    // A guest is played no further than it must be, since it may not survive what comes after.
    const Rows& rows =
        scripted_run.advance(game.about().is_trusted ? last : scripted_run.tick() + 1);
    for (int row = 0; !found && row < rows.count(); ++row) {
      if (cue.see(rows, row) && rows.tick(row) >= first) found = rows.tick(row);
    }
  }
  own->finish();
  return found;
}

Scene settled(const Game& game, Scene scene, Warnings& warnings) {
  const Timeline& written = *scene.timeline;
  if (written.waits.empty()) return scene;
  const std::unique_ptr<Game> own = game.another(scene);
  ScriptedRun scripted_run(*own, {});
  scripted_run.restart(scene);
  Timeline plain;
  plain.names = written.names;
  while (scripted_run.place() < written.length()) {
    limits::ticks.check(scripted_run.tick() + 1);
    const Timeline::Span span = written.at(scripted_run.place() + 1);
    scripted_run.advance(scripted_run.tick() + 1);
    plain.hold({1, span.held, span.analog});
    if (!scripted_run.has_given_up() || written.waits[span.wait].has_limit) continue;
    const Timeline::Wait& wait = written.waits[span.wait];
    const std::string message =
        fmt::format("gave up on {} after {} ticks", in_quotes(wait.condition), longest_wait);
    warn_once(warnings,
              {wait.place, message, "a number at the start of the span is the most that it waits"});
  }
  own->finish();
  scene.timeline = std::make_shared<const Timeline>(std::move(plain));
  return scene;
}

int run_length(const Game& game, const Scene& scene, Warnings& warnings) {
  return scene.timeline->waits.empty() ? natural_length(scene)
                                       : natural_length(settled(game, scene, warnings));
}

}  // namespace hazumi
