#include "sim/run/survey/player.hpp"

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/run/survey/key_trials.hpp"

namespace hazumi {
namespace {

constexpr size_t most_players = 3;

/// The largest of the shifts while the key is held, with its sign.
double peak_of(const std::vector<double>& shift) {
  double peak = 0;
  for (size_t i = 0; i < shift.size() && i <= sample_at_release; ++i) {
    if (std::abs(shift[i]) > std::abs(peak)) peak = shift[i];
  }
  return peak;
}

/// Whether a shift grows over several ticks, and then comes a good way back.
bool is_arc(const std::vector<double>& shift) {
  const double way = peak_of(shift) < 0 ? -1 : 1;
  double highest = 0;
  for (const double each : shift) {
    highest = std::max(highest, way * each);
    if (way * each < 0.7 * highest) return is_gradual(shift);
  }
  return false;
}

/// The likeliest number that some key moves over several ticks, and that is the x's kin or is
/// called y.
std::optional<Variable> find_y(const KeyTrials& trials, const std::optional<Variable>& x) {
  if (x && !trials.idle.numbers_of(axis_beside(*x, 1)).empty()) return axis_beside(*x, 1);
  std::optional<Variable> best;
  int64_t most = 0;
  for (const auto& [key, seen] : trials.pressed) {
    for (const Variable& variable : seen.differences_from(trials.idle)) {
      const std::vector<double> shift = seen.shift_from(trials.idle, variable);
      const bool is_named_y = has_word(variable, "y");
      if (variable == x || !is_gradual(shift) ||
          !(x ? is_named_y || is_arc(shift) : is_likely_y(variable))) {
        continue;
      }
      const int64_t merit =
          merit_of(variable) + (is_named_y ? 8 : 2) + (x && kinship(*x, variable) > 0 ? 4 : 0) +
          (is_arc(shift) ? 1 : 0) -
          (has_word(variable, "v vy dy vel velocity speed time timer frame") ? 14 : 0);
      if (merit > most) std::tie(most, best) = std::tie(merit, variable);
    }
  }
  return best;
}

/// A flag that is one way at rest and after the jump, and the other way early in it.
std::optional<Variable> find_ground(const Observations& jump, const Variable& y) {
  std::optional<Variable> best;
  int64_t most = INT64_MIN;
  for (const auto& [variable, cells] : jump.series) {
    const bool* at_rest = std::get_if<bool>(&cells.front());
    if (at_rest == nullptr || variable.scope != y.scope || has_word(variable, input_words)) {
      continue;
    }
    const Cell in_air(!*at_rest);
    if (cells[2] != in_air || cells[3] != in_air) continue;
    const bool is_named =
        has_word(variable, "ground grounded onground floor air standing landed blocked touching");
    // A flag for the held button goes back as soon as that is let go.
    const bool outlasts_the_key = cells[sample_at_release + 1] == in_air;
    const auto merit = static_cast<int64_t>(kinship(y, variable)) + (is_named ? 20 : 0) +
                       (outlasts_the_key ? 10 : 0) + (*at_rest ? 5 : 0);
    if (!is_named && (cells.back() != cells.front() || !(outlasts_the_key || *at_rest))) continue;
    if (merit <= most) continue;
    most = merit;
    best = Variable{variable.expression + (*at_rest ? "" : " == false"), variable.scope};
  }
  return best;
}

/// The first sample that is the same as the next, or else 0.
size_t sample_at_rest(const std::vector<double>& places) {
  const auto rest = std::ranges::adjacent_find(places);
  return rest == places.end() ? 0 : rest - places.begin();
}

using Role = std::string Player::*;

/// What a key is for, by how it shifts the player's x and y. It is null for any other key.
Role role_of(const std::string& key, const std::vector<double>& across,
             const std::vector<double>& rise) {
  if (is_among(key, "left a") && peak_of(across) != 0) return &Player::left;
  if (is_among(key, "right d") && peak_of(across) != 0) return &Player::right;
  if (rise.empty() || is_among(key, "left right")) return nullptr;
  // A crouch comes back too, and is no jump.
  if (key == "jump" || (key != "down" && is_arc(rise))) return &Player::jump;
  if (is_among(key, "up w")) return &Player::up;
  return is_among(key, "down s") ? &Player::down : nullptr;
}

/// The first of the sampled ticks from which a jump changes the height no more.
int ticks_in_the_air(const std::vector<double>& rise) {
  size_t landed = rise.size() - 1;
  while (landed > 1 && std::abs(rise[landed - 1] - rise.back()) < 1e-3) --landed;
  return sample_ticks[landed];
}

Player read_player(const KeyTrials& trials, const std::optional<Variable>& x) {
  Player player{.way_in = trials.script, .x = x, .y = find_y(trials, x)};
  const Variable y = player.y.value_or(Variable{});
  const auto is_the_players = [&](const Variable& variable) {
    return kinship(x.value_or(y), variable) > 0;
  };
  const auto changes = [&](const Observations& one, const Observations& other) {
    std::vector<Variable> found = one.differences_from(other);
    std::erase_if(found, [&](const Variable& each) {
      return each != x && each != y && contains(trials.noise, each);
    });
    return found;
  };
  std::vector<const Observations*> distinct;
  for (const auto& [key, seen] : trials.pressed) {
    const std::vector<Variable> changed = changes(seen, trials.idle);
    const auto is_same = [&, &own = seen](const Observations* other) {
      return changes(own, *other).empty();
    };
    if (changed.empty() || std::ranges::any_of(distinct, is_same)) continue;
    distinct.push_back(&seen);
    const std::vector<double> rise = seen.shift_from(trials.idle, y);
    const Role role = role_of(key, seen.shift_from(trials.idle, x.value_or(Variable{})), rise);
    if (role == nullptr && (changed.size() > 2 || std::ranges::any_of(changed, is_the_players))) {
      player.other_keys.push_back(key);
    }
    if (role == nullptr || !(player.*role).empty()) continue;
    player.*role = key;
    if (role == &Player::jump || (role == &Player::up && player.jump.empty())) {
      player.is_y_up = peak_of(rise) > 0;
    }
    if (role == &Player::jump) {
      player.on_ground = find_ground(seen, y);
      player.air_ticks = ticks_in_the_air(rise);
    }
  }
  return player;
}

}  // namespace

Variable axis_beside(Variable axis, int step) {
  std::string& text = axis.expression;
  const size_t last = text.find_last_of(text.ends_with(']') ? "012" : step > 0 ? "xX" : "yY");
  if (last == std::string::npos) return {};
  text[last] = static_cast<char>(text[last] + step);
  return axis;
}

size_t kinship(const Variable& one, const Variable& other) {
  if (one.scope != other.scope) return 0;
  const std::string_view text = one.expression;
  const auto same =
      static_cast<size_t>(std::ranges::mismatch(text, other.expression).in1 - text.begin());
  // In "this.hero.x" the owner is the hero, and in "this.body.x" it is this.
  constexpr size_t after_this = 5;
  const bool is_member = text.starts_with("this.") || text.starts_with("self.");
  size_t owner = text.find_first_of(".:[", is_member ? after_this : 0);
  if (is_member && is_among(text.substr(after_this, owner - after_this), "body pos position")) {
    owner = after_this;
  }
  return owner == std::string_view::npos ? same + 1 : same >= owner ? same : 0;
}

std::vector<Player> find_players(Experiments& experiments, const WayIn& way) {
  if (!way.script) return {};
  Script script = *way.script;
  Observations idle = experiments.observe(press_after(script, ""));
  // A player who has been dropped into the level must land before a jump can be tried.
  const size_t rest = way.followers.empty()
                          ? 0
                          : sample_at_rest(idle.numbers_of(axis_beside(way.followers.front(), 1)));
  if (rest > 0) {
    script = script.then(sample_ticks[rest]);
    idle = experiments.observe(press_after(script, ""));
  }
  KeyTrials trials = try_likely_keys(experiments, script, std::move(idle), !way.followers.empty());
  if (!way.followers.empty()) {
    const Player first = read_player(trials, way.followers.front());
    const bool may_lack_a_jump = first.y && first.jump.empty() && first.up.empty();
    if (may_lack_a_jump) {
      try_together(experiments, {"k", "j", "v", "e", "f", "p", "ControlLeft"}, trials);
    }
  }
  std::vector<Player> players;
  for (size_t i = 0; i < std::min(way.followers.size(), most_players); ++i) {
    Player& player = players.emplace_back(read_player(trials, way.followers[i]));
    // Where left and right steer, what follows them is an angle, and the x is beside the y.
    const Variable beside = axis_beside(player.y.value_or(Variable{}), -1);
    if (!has_word(*player.x, "x") && !trials.idle.numbers_of(beside).empty()) player.x = beside;
    // The key for one way may not have been tried, or has shown nothing against a wall.
    if (player.left.empty()) player.left = player.right == "d" ? "a" : "left";
    if (player.right.empty()) player.right = player.left == "a" ? "d" : "right";
    std::erase_if(player.other_keys, [&](const std::string& key) {
      return key == player.left || key == player.right;
    });
  }
  if (!players.empty()) return players;
  const Player jumper = read_player(trials, std::nullopt);
  if (!jumper.y) return {};
  // A player who soon dies or falls off has no time to follow a whole trial, but shows its x here.
  const Player walker = read_player(trials, axis_beside(*jumper.y, -1));
  return {walker.left.empty() || walker.right.empty() ? jumper : walker};
}

}  // namespace hazumi
