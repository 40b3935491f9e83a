#include "sim/run/survey/way_in.hpp"

#include <set>

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/run/route.hpp"

namespace hazumi {
namespace {

// A trial holds right, left and right again. It is made several times in a row, to outlast a
// countdown.
constexpr std::array phase_ends{20, 50, 80};
constexpr int trial_ticks = phase_ends.back();

/// The keys of each trial in the row. Some games stand still while two keys are held.
struct Walk {
  const char* right;
  const char* left;
};
constexpr std::array<Walk, 4> walks{
    {{"right d", "left a"}, {"right", "left"}, {"d", "a"}, {"right d", "left a"}}};
constexpr int last_ticks_of_a_phase = 5;
constexpr size_t samples_in_a_trial = 2 * phase_ends.size();

constexpr size_t most_screens = 6;
constexpr size_t likeliest_openers = 3;
constexpr int ticks_of_an_opener = 3;
constexpr int ticks_for_an_intro = 480;
constexpr int ticks_to_settle = 30;

Experiment trials_after(const Script& start, std::span<const Walk> trials = walks) {
  Experiment experiment{.ticks = {start.ticks}};
  Script script = start;
  for (const auto& [right, left] : trials) {
    const int first = script.ticks;
    for (size_t phase = 0; phase < phase_ends.size(); ++phase) {
      const int end = first + phase_ends[phase];
      script = script.then(end - script.ticks, phase == 1 ? left : right);
      experiment.ticks.insert(experiment.ticks.end(), {end - last_ticks_of_a_phase, end});
    }
  }
  experiment.script = script.text;
  return experiment;
}

/// How much a trial's samples look like a position that follows it, or nothing if they do not. A
/// phase may end at a wall, or spend most of its time on turning round.
std::optional<int> likeness_to_x(const Variable& variable, std::span<const Cell> cells) {
  std::vector<double> at;
  for (const Cell& cell : cells) {
    if (!std::holds_alternative<double>(cell)) return std::nullopt;
    at.push_back(std::get<double>(cell));
  }
  const bool is_named_x = has_word(variable, "x");
  int merit = 0;
  for (size_t phase = 0; phase < phase_ends.size(); ++phase) {
    const double way = phase == 1 ? -1 : 1;
    const bool is_moving = way * (at[2 * phase + 2] - at[2 * phase + 1]) > 0;
    const double gain = way * (at[2 * phase + 2] - at[2 * phase]);
    const bool only_goes_right = phase == 1 && gain == 0 && is_named_x;
    if (!is_moving && gain <= 0 && !only_goes_right) return std::nullopt;
    merit += is_moving ? 1 : 0;
  }
  if (std::set(at.begin(), at.end()).size() < (is_named_x ? 2 : 5)) return std::nullopt;
  const bool is_a_rate = has_word(variable,
                                  "v vx dx vel velocity speed acc accel acceleration dir direction "
                                  "scale delta time timer frame");
  merit += merit_of(variable) + (is_named_x ? 6 : 0) - (is_a_rate ? 14 : 0);
  return merit > 0 ? std::optional(merit) : std::nullopt;
}

std::vector<Variable> followers_in(const Observations& seen, int trial) {
  std::multimap<int, Variable, std::greater<>> ranked;
  for (const auto& [variable, cells] : seen.series) {
    const auto merit = likeness_to_x(
        variable, std::span(cells).subspan(trial * samples_in_a_trial, samples_in_a_trial + 1));
    if (merit) ranked.emplace(*merit, variable);
  }
  std::vector<Variable> found;
  for (const auto& [merit, variable] : ranked) found.push_back(variable);
  return found;
}

/// The followers of a trial right after the script that go the other way in its mirror image. An
/// enemy on its beat, or a spark, may just happen to keep time with the buttons.
std::vector<Variable> true_followers(Experiments& experiments, const Script& script, Walk walk) {
  const std::vector<Observations> pair =
      experiments.observe({trials_after(script, std::array{walk}),
                           trials_after(script, std::array{Walk{walk.left, walk.right}})});
  std::vector<Variable> found = followers_in(pair[0], 0);
  std::erase_if(found, [&](const Variable& variable) {
    const std::vector<double> shift = pair[0].shift_from(pair[1], variable);
    return shift.size() <= samples_in_a_trial ||
           !likeness_to_x(variable, std::vector<Cell>(shift.begin(), shift.end()));
  });
  return found;
}

std::optional<WayIn> way_from(Experiments& experiments, const Script& script,
                              const Observations& seen) {
  for (int trial = 0; trial < std::ssize(walks); ++trial) {
    if (followers_in(seen, trial).empty()) continue;
    // The player may have woken up in the course of that trial.
    const Script way = script.then(trial * trial_ticks + ticks_to_settle);
    if (auto followers = true_followers(experiments, way, walks[trial]); !followers.empty()) {
      return WayIn{way, followers};
    }
  }
  return std::nullopt;
}

/// What may take a player on from a screen, the likeliest first. Each lasts for
/// `ticks_of_an_opener`.
std::vector<Script> openers_for(const Listing& screen, const About& about) {
  const auto press = [](const std::string& keys) {
    return Script{}.then(ticks_of_an_opener, keys);
  };
  std::vector openers{press("Enter"), press("Space"), press(click_in_the_middle(about))};
  size_t starts = 0;
  for (const auto& [selector, label] : screen.controls) {
    const Variable words{label + ' ' + selector.substr(selector.find_last_of("/ ") + 1)};
    if (has_word(words,
                 "quit exit back options settings credits about help mute pause reset restart "
                 "fullscreen load")) {
      continue;
    }
    const bool is_start = has_word(words, "start play begin new single singleplayer");
    if (is_start || openers.size() < 6) {
      openers.insert(is_start ? openers.begin() + static_cast<int>(starts++) : openers.end(),
                     press("click " + target_word(selector)));
    }
  }
  const Script typed_name = Script{}.then(1, "x").then(ticks_of_an_opener - 1, "Enter");
  openers.insert(openers.end(), {press("x"), press("z"), press("c e f j k"), typed_name});
  return openers;
}

/// A script that leads to a screen, and the trials that were made there.
struct Screen {
  Script script;
  Observations seen;
  std::string stale_opener;  ///< that has led here, and brought no new variable with it
  std::optional<WayIn> way;  ///< where it is already known that the player responds here
};

/// The tick on which the likeliest y that was not there at first, or stood still, appears or moves.
/// A bird must be caught then, between a countdown and its crash.
std::optional<int> start_of_a_fall(Experiments& experiments, const Screen& screen) {
  const auto first_change = [](const std::vector<Cell>& cells) {
    return static_cast<size_t>(std::ranges::adjacent_find(cells, std::not_equal_to()) -
                               cells.begin());
  };
  const Variable* best = nullptr;
  for (const auto& [variable, cells] : screen.seen.series) {
    const bool starts_later = first_change(cells) > 0 && first_change(cells) < cells.size();
    if (starts_later && is_likely_y(variable) &&
        (best == nullptr || merit_of(variable) > merit_of(*best))) {
      best = &variable;
    }
  }
  if (best == nullptr) return std::nullopt;
  const std::vector<int> ticks = trials_after(screen.script).ticks;
  const size_t sample = first_change(screen.seen.series.at(*best));
  Experiment closer{screen.script.text};
  for (int tick = ticks[sample]; tick <= ticks[sample + 1] + 1; tick += 2) {
    closer.ticks.push_back(tick);
  }
  const Observations seen = experiments.observe(std::vector{closer}).front();
  if (!seen.series.contains(*best)) return std::nullopt;
  return closer.ticks[std::min(first_change(seen.series.at(*best)) + 1, closer.ticks.size() - 1)];
}

/// The script after which a y moves with the keys for going up, or with a click, as that of a
/// runner, a bird or a paddle does.
std::optional<Script> way_for_a_jump(Experiments& experiments, const Screen& screen) {
  std::vector<Script> scripts{screen.script.then(ticks_to_settle)};
  if (const auto tick = start_of_a_fall(experiments, screen)) {
    scripts.push_back(screen.script.then(*tick - screen.script.ticks));
  }
  const std::string keys = "jump up w " + click_in_the_middle(experiments.loaded().game().about());
  for (const Script& script : scripts) {
    const std::vector<Observations> pair =
        experiments.observe({press_after(script, ""), press_after(script, keys)});
    for (const Variable& variable : pair[1].differences_from(pair[0])) {
      if (is_likely_y(variable) && is_gradual(pair[1].shift_from(pair[0], variable))) return script;
    }
  }
  return std::nullopt;
}

/// A menu's buttons may be drawn on the canvas, most often down its middle with Play on top. This
/// clicks down that line, as far as the click after which the most variables begin to differ from
/// those of a pointer that only hovers. It is nothing unless that is more than `least`.
std::optional<Script> clicks_to_a_button(Experiments& experiments, const Script& start,
                                         size_t least) {
  constexpr int rows = 28;
  const Rect canvas = experiments.loaded().game().about().canvas;
  std::vector<Script> scripts;
  Script clicking = start;
  Script hovering = start;
  std::vector<int> ticks;
  for (int row = rows / 4; row < rows - 2; ++row) {
    const std::string spot =
        fmt::format("@{},{}", canvas.width() / 2, canvas.height() * row / rows);
    clicking = scripts.emplace_back(clicking.then(2, spot).then(2, "click").then(3));
    hovering = hovering.then(2, spot).then(5);
    ticks.push_back(clicking.ticks);
  }
  std::vector<Observations> pair =
      experiments.observe({{clicking.text, ticks}, {hovering.text, ticks}});
  std::vector<size_t> changes(ticks.size());
  for (const Variable& variable : pair[0].differences_from(pair[1])) {
    const std::vector<Cell>& cells = pair[0].series.at(variable);
    const std::vector<Cell>& usual =
        pair[1].series.try_emplace(variable, cells.size()).first->second;
    ++changes[std::ranges::mismatch(cells, usual).in1 - cells.begin()];
  }
  const auto most = std::ranges::max_element(changes);
  return *most > least ? std::optional(scripts[most - changes.begin()]) : std::nullopt;
}

/// Where the first opener that changes much leads, or else the one that changes most. Any key at
/// all may leave some small trace. A search that is not thorough tries only the likeliest few.
std::optional<Screen> screen_after(Experiments& experiments, const Script& script,
                                   const std::string& stale_opener, bool is_thorough) {
  constexpr size_t many_changes = 8;
  const Script waiting = script.then(ticks_of_an_opener);
  const std::vector<Observations> idle =
      experiments.observe({{script.text, {script.ticks}}, trials_after(waiting)});
  if (idle[1].has_crashed) return std::nullopt;
  // The wait alone may have led into the game.
  if (auto way = way_from(experiments, waiting, idle[1])) {
    return Screen{.script = waiting, .way = std::move(way)};
  }
  std::vector<Script> openers = openers_for(idle[0].last, experiments.loaded().game().about());
  // Such a key may only pause the game, or start the level again.
  std::stable_partition(openers.begin(), openers.end(),
                        [&](const Script& opener) { return opener.text != stale_opener; });
  if (!is_thorough) openers.resize(likeliest_openers);
  std::optional<Screen> best;
  size_t most_changes = 0;
  for (size_t first = 0; first < openers.size(); first += experiments.jobs()) {
    std::vector<Experiment> batch;
    for (size_t i = first; i < std::min(first + experiments.jobs(), openers.size()); ++i) {
      batch.push_back(trials_after(script.then(openers[i])));
    }
    const std::vector<Observations> results = experiments.observe(batch);
    for (size_t i = 0; i < results.size(); ++i) {
      const std::vector<Variable> changed = results[i].differences_from(idle[1]);
      if (changed.size() <= most_changes) continue;
      most_changes = changed.size();
      const Script& opener = openers[first + i];
      const bool is_stale = std::ranges::all_of(
          changed, [&](const Variable& each) { return idle[1].series.contains(each); });
      best = Screen{script.then(opener), results[i], is_stale ? opener.text : ""};
      if (most_changes >= many_changes) return best;
    }
  }
  if (!is_thorough) return best;
  const std::optional<Script> clicks = clicks_to_a_button(experiments, script, most_changes);
  if (!clicks) return best;
  return Screen{*clicks, experiments.observe(std::vector{trials_after(*clicks)}).front()};
}

}  // namespace

std::string click_in_the_middle(const About& about) {
  return fmt::format("click @{},{}", about.canvas.width() / 2, about.canvas.height() / 2);
}

WayIn find_way_in(Experiments& experiments, const std::optional<Script>& beginning) {
  const Script first = beginning.value_or(Script{}.then(10));
  std::optional<Screen> screen = Screen{first, experiments.observe(trials_after(first))};
  WayIn search;
  while (screen && search.screens.size() < most_screens) {
    const Script script = search.screens.emplace_back(screen->script);
    if (auto way = screen->way ? screen->way : way_from(experiments, script, screen->seen)) {
      return {way->script, way->followers, search.screens};
    }
    // What seemed to jump on the screen before may only have been let go, so this one was tried
    // too.
    if (search.script) break;
    search.script = way_for_a_jump(experiments, *screen);
    if (beginning) break;
    const std::string stale_opener = screen->stale_opener;
    screen = screen_after(experiments, script.then(60), stale_opener, !search.script);
    if (!screen && !search.script) {
      screen = screen_after(experiments, script.then(ticks_for_an_intro), stale_opener, true);
    }
  }
  return search;
}

}  // namespace hazumi
