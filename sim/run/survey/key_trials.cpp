#include "sim/run/survey/key_trials.hpp"

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/run/survey/way_in.hpp"

namespace hazumi {
namespace {

using Keys = std::vector<std::string>;

constexpr size_t most_actions = 6;
constexpr std::string_view usual_keys = "right left jump up down attack d a w s";

/// The buttons that the game has names of its own for.
Keys actions_in(const Listing& listing) {
  Keys actions;
  for (const std::string& action : listing.buttons) {
    const bool is_aside = has_word(
        {action}, "left right pause quit exit escape menu fullscreen reset restart debug p2");
    if (is_identifier(action) && !is_aside && !is_among(action, usual_keys) &&
        actions.size() < most_actions) {
      actions.push_back(action);
    }
  }
  return actions;
}

std::vector<Observations> press_each(Experiments& experiments, const Script& script,
                                     const std::vector<Keys>& groups) {
  std::vector<Experiment> all;
  all.reserve(groups.size());
  for (const Keys& keys : groups) all.push_back(press_after(script, join(keys, " ")));
  return experiments.observe(all);
}

/// Tries each group, and then the halves of each that has an effect, down to single keys.
void try_groups(Experiments& experiments, std::vector<Keys> groups, KeyTrials& trials) {
  while (!groups.empty()) {
    std::vector<Observations> results = press_each(experiments, trials.script, groups);
    std::vector<Keys> halves;
    for (size_t i = 0; i < groups.size(); ++i) {
      const Keys& keys = groups[i];
      if (keys.size() == 1) {
        trials.pressed.emplace_back(keys.front(), std::move(results[i]));
      } else if (results[i].has_crashed || trials.shows_effect(results[i])) {
        const auto middle = keys.begin() + std::ssize(keys) / 2;
        halves.insert(halves.end(), {Keys(keys.begin(), middle), Keys(middle, keys.end())});
      }
    }
    groups = std::move(halves);
  }
}

}  // namespace

bool KeyTrials::shows_effect(const Observations& seen) const {
  return std::ranges::any_of(seen.differences_from(unused), [&](const Variable& variable) {
    return !contains(noise, variable) || has_word(variable, "x y");
  });
}

void try_together(Experiments& experiments, Keys keys, KeyTrials& trials) {
  try_groups(experiments, {std::move(keys)}, trials);
}

KeyTrials try_likely_keys(Experiments& experiments, const Script& script, Observations idle,
                          bool is_known_to_walk) {
  KeyTrials trials{script, std::move(idle)};
  const bool lists_buttons = !trials.idle.last.buttons.empty();
  std::vector<Keys> groups{{"Numpad7"}, {"right"}, {"jump"}, {"up"}, {"d"}, {"w"}};
  try_groups(experiments, std::exchange(groups, {}), trials);
  trials.unused = trials.pressed.front().second;
  trials.noise = trials.unused.differences_from(trials.idle);

  // A key is likely to be used if its opposite is.
  const auto is_used = [&](std::string_view key) {
    return trials.shows_effect(
        std::ranges::find(trials.pressed, key, [](auto& each) { return each.first; })->second);
  };
  const bool has_left = is_known_to_walk && (is_used("right") || is_used("d"));
  Keys unlikely{"attack"};
  for (const auto& [key, opposite] :
       {std::pair("left", "right"), {"down", "up"}, {"a", "d"}, {"s", "w"}}) {
    if (!is_used(opposite)) {
      unlikely.emplace_back(key);
    } else if (!has_left || !is_among(key, "left a")) {
      groups.push_back({key});
    }
  }
  for (const std::string& action : actions_in(trials.idle.last)) groups.push_back({action});
  if (!lists_buttons) {
    groups.push_back({click_in_the_middle(experiments.loaded().game().about())});
    unlikely.insert(unlikely.end(), {"z", "c", "ShiftLeft"});
  }
  groups.push_back(unlikely);
  try_groups(experiments, groups, trials);

  const std::vector<std::string_view> order = words_of(usual_keys);
  std::ranges::stable_sort(trials.pressed, {}, [&](const auto& each) {
    return std::ranges::find(order, each.first) - order.begin();
  });
  return trials;
}

}  // namespace hazumi
