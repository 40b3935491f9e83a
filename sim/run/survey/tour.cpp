#include "sim/run/survey/tour.hpp"

#include <set>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

constexpr int ticks_between_looks = 5;
constexpr size_t most_other_keys = 4;
constexpr size_t most_animations = 12;
constexpr size_t most_texts = 3;

Tour tour_from(const Script& start) { return {.script = start, .looks = {start.ticks}}; }

/// Adds a span, with frames so many ticks into it.
void add(Tour& tour, int ticks, const std::string& keys, std::initializer_list<int> frames = {}) {
  for (const int offset : frames) tour.frames.push_back(tour.script.ticks + offset);
  tour.script = tour.script.then(ticks, keys);
}

Tour tour_of(const Player& player, int walk, bool is_right_first, bool presses_all) {
  const std::string& out = is_right_first ? player.right : player.left;
  const std::string& back = is_right_first ? player.left : player.right;
  Tour tour = tour_from(player.way_in);
  add(tour, 5, "", {5});
  // A jump on the spot comes first, since a walk is likelier to end the player's life.
  const bool jumps = !player.jump.empty() && player.x;
  const int air = std::max(player.air_ticks, 30);
  if (jumps) {
    add(tour, 20, player.jump, {6, air * 2 / 3});
    add(tour, air - 10, "");
  }
  for (const std::string& key : {out, back, player.up, player.down}) {
    if (key.empty()) continue;
    // The frames are unevenly spaced, so that they cannot all catch a walk at the pose of standing.
    add(tour, walk, key, {walk * 2 / 3 - 1, walk});
    add(tour, 15, "");
    if (key == back) tour.frames.push_back(tour.script.ticks);
  }
  if (jumps) {
    for (const std::string& key : {out, back}) {
      add(tour, walk / 2, key + ' ' + player.jump, {walk / 2});
      add(tour, air, "");
    }
  }
  for (int flaps = 0; flaps < 3 && !player.jump.empty() && !player.x; ++flaps) {
    add(tour, 6, player.jump, {6});
    add(tour, walk, "", {walk});
  }
  for (size_t i = 0; presses_all && i < std::min(player.other_keys.size(), most_other_keys); ++i) {
    add(tour, 8, player.other_keys[i], {4, 12});
    add(tour, 25, "");
  }
  if (player.x) add(tour, 15, jumps ? out : back);
  return tour;
}

/// Plays the tours, and looks at each every few ticks from its start.
void observe(Experiments& experiments, std::vector<Tour>& tours) {
  std::vector<Experiment> all;
  for (Tour& tour : tours) {
    for (int tick = tour.looks.front() + ticks_between_looks; tick <= tour.script.ticks;
         tick += ticks_between_looks) {
      tour.looks.push_back(tick);
    }
    all.push_back({tour.script.text, tour.looks});
  }
  std::vector<Observations> seen = experiments.observe(all);
  for (size_t i = 0; i < tours.size(); ++i) tours[i].seen = std::move(seen[i]);
}

/// A player who dies is gone, or is suddenly somewhere else, or does not walk at the end.
bool stays_alive(const Player& player, const Observations& seen) {
  for (const std::optional<Variable>& axis : {player.x, player.y}) {
    if (!axis) continue;
    const std::vector<double> places = seen.numbers_of(*axis);
    if (places.size() < 4 || places.size() < seen.series.at(*axis).size()) return false;
    std::vector<double> steps;
    for (size_t i = 1; i < places.size(); ++i) steps.push_back(std::abs(places[i] - places[i - 1]));
    if (axis == player.x && steps.back() + steps[steps.size() - 2] == 0) return false;
    std::ranges::sort(steps, std::greater());
    if (steps[0] > 3 * steps[1] && steps[1] > 0) return false;
  }
  const std::vector<Cell>* ground = player.on_ground && seen.series.contains(*player.on_ground)
                                        ? &seen.series.at(*player.on_ground)
                                        : nullptr;
  return ground == nullptr || !player.x || contains(std::span(*ground).last(4), Cell(true));
}

/// How many times a value changes, or nothing if it is not always there.
std::optional<int> changes_in(const std::vector<Cell>& cells) {
  if (contains(cells, Cell())) return std::nullopt;
  int changes = 0;
  for (size_t i = 1; i < cells.size(); ++i) changes += cells[i] != cells[i - 1] ? 1 : 0;
  return changes;
}

/// Some text of the player's that changes back and forth, or else a number that is called so.
std::optional<Variable> find_animation(const Observations& seen, const Variable& player) {
  std::optional<Variable> best;
  int most = 0;
  for (const auto& [variable, cells] : seen.series) {
    const bool is_text = std::holds_alternative<std::string>(cells.front());
    const bool is_named = has_word(variable, "anim anims animation animator state sprite");
    if (kinship(player, variable) == 0 || changes_in(cells) < 2 ||
        !(is_text || (is_named && has_word(variable, "anim animation state")))) {
      continue;
    }
    const std::vector<std::string> texts = strings_of(cells, plain_text);
    if (std::set(texts.begin(), texts.end()).size() > most_animations) continue;
    const int merit = 20 + (is_text ? 6 : 0) + (is_named ? 6 : 0) + merit_of(variable) -
                      (has_word(variable, "frame texture facing dir direction") ? 6 : 0);
    if (merit > most) std::tie(most, best) = std::tie(merit, variable);
  }
  return best;
}

/// A score or the like, and what the page or a label says.
std::vector<Variable> find_texts(const Observations& seen, const SourceScope& scope) {
  std::multimap<int, Variable, std::greater<>> ranked;
  for (const auto& [variable, cells] : seen.series) {
    const std::vector<std::string> words = name_words(variable.expression);
    const bool is_in_dom = variable.expression.starts_with("document.");
    if (words.empty() || cells.back() == Cell() ||
        (variable.scope != scope && !is_in_dom && variable.scope != SourceScope{})) {
      continue;
    }
    const bool is_shown = is_in_dom || words.back() == "text";
    const bool is_score =
        has_word({is_shown ? variable.expression : words.back()}, "score coins lives health");
    const bool changes = std::ranges::any_of(cells, [&, &last = cells.back()](const Cell& cell) {
      return cell != last && cell != Cell();
    });
    if (has_word(variable, "fps debug max high best") || !(is_score || (is_shown && changes))) {
      continue;
    }
    ranked.emplace(merit_of(variable) + (is_in_dom ? 10 : 0) + (changes ? 5 : 0), variable);
  }
  std::vector<Variable> found;
  for (const auto& [merit, variable] : ranked) found.push_back(variable);
  return found;
}

/// The last word of an expression that says what it is about.
std::string column_name_for(const Variable& variable) {
  std::vector<std::string> words = name_words(variable.expression);
  std::erase_if(words, [](const std::string& word) {
    return !is_identifier(word) || is_among(word,
                                            "this self document query selector text content label "
                                            "div span value tick nth child");
  });
  return words.empty() ? "text" : words.back();
}

}  // namespace

Tour choose_tour(Experiments& experiments, const Player& player) {
  std::optional<Tour> first;
  for (const int walk : {30, 14, 6}) {
    std::vector tours{tour_of(player, walk, true, walk > 6),
                      tour_of(player, player.x ? walk : walk + 8, false, walk > 14)};
    observe(experiments, tours);
    for (const Tour& tour : tours) {
      if (stays_alive(player, tour.seen)) return tour;
      if (!first && !tour.seen.has_crashed) first = tour;
    }
  }
  if (first) return *first;
  // Each tour has crashed the game, so the last one only walks.
  Player walker = player;
  walker.jump.clear();
  std::vector tours{tour_of(walker, 14, true, false)};
  observe(experiments, tours);
  return tours.front();
}

Tour blind_tour(Experiments& experiments, const WayIn& way) {
  std::vector<Tour> tours;
  for (const Script& screen : way.screens) {
    Tour& tour = tours.emplace_back(tour_from(screen));
    for (const char* keys : {"", "right", "up", "left", "jump", "down"}) add(tour, 25, keys, {25});
  }
  observe(experiments, tours);
  const auto liveliness = [](const Tour& tour) {
    return std::ranges::count_if(tour.seen.series,
                                 [](const auto& entry) { return changes_in(entry.second) > 0; });
  };
  return *std::ranges::max_element(tours, {}, liveliness);
}

std::vector<std::pair<std::string, Variable>> choose_probes(const Player& player, Tour& tour) {
  const Observations& seen = tour.seen;
  std::vector<std::pair<std::string, Variable>> probes;
  const auto add_probe = [&](const std::string& name, const std::optional<Variable>& variable) {
    if (variable && !contains(probes, name, &std::pair<std::string, Variable>::first)) {
      probes.emplace_back(name, *variable);
    }
  };
  const Variable own = player.x.value_or(player.y.value_or(Variable{}));
  if (player.y && !player.x && seen.series.contains(axis_beside(*player.y, -1))) {
    add_probe("player.x", axis_beside(*player.y, -1));
  }
  add_probe("player.x", player.x);
  add_probe("player.y", player.y);
  add_probe("player.on_ground", player.on_ground);
  if (const auto animation = probes.empty() ? std::nullopt : find_animation(seen, own)) {
    add_probe("player.animation", animation);
    const std::vector<Cell>& shown = seen.series.at(*animation);
    // Each is caught the last time that it shows, since a level may begin with a fade.
    for (size_t i = 0; i < shown.size(); ++i) {
      if (!contains(std::span(shown).subspan(i + 1), shown[i])) {
        tour.frames.push_back(tour.looks[i]);
      }
    }
  }
  for (const std::string part : {"x", "y", "zoom"}) {
    if (const Variable camera{"camera_view." + part}; player.x && seen.series.contains(camera)) {
      add_probe("camera." + part, camera);
    }
  }
  const size_t most = probes.size() + most_texts;
  for (const Variable& text : find_texts(seen, own.scope)) {
    if (probes.size() < most) add_probe(column_name_for(text), text);
  }
  const std::set<int> frames(tour.frames.begin(), tour.frames.end());
  tour.frames.assign(frames.begin(), frames.end());
  return probes;
}

}  // namespace hazumi
