#include "sim/run/fit/fit.hpp"

#include <algorithm>

#include "sim/base/ranges.hpp"
#include "sim/load/keys/assign.hpp"
#include "sim/run/fit/evolution.hpp"
#include "sim/run/measure.hpp"
#include "sim/run/repeats.hpp"

namespace hazumi {
namespace {

std::vector<Key> keys_of(const std::vector<FreeKey>& free) {
  std::vector<Key> keys;
  std::ranges::transform(free, std::back_inserter(keys), &FreeKey::key);
  return keys;
}

/// How far a reading is from meeting a test, or from failing it if `negated`, as a share of its
/// value.
Cost cost_of(const Expectation::Test& test, const Reading& reading, bool negated) {
  constexpr double never_came_about = 1e6;
  const Comparison& wanted = test.comparison;
  const double size = std::max(1.0, std::abs(wanted.value));
  const double gap = reading ? std::abs(*reading - wanted.value) / size : never_came_about;
  if (test.truth(reading) != truth_of(!negated)) return {.miss = gap + 1e-12};
  if (negated || wanted.sign != Comparison::Sign::equal || test.has_margin) return {};
  // Or preferring the scene's own values would always end at the very edge of the margin.
  return {.off_centre = std::max(0.0, gap - 0.05 * wanted.margin / size)};
}

/// Where all parts must hold their costs add up, and where any may, the least counts.
Cost cost_of(const Formula<Expectation::Test>& formula, std::span<const Reading> readings,
             bool negated) {
  if (formula.connective == Connective::none) {
    return cost_of(formula.test, readings[formula.test.metric], negated);
  }
  negated = negated != (formula.connective == Connective::negation);
  const bool needs_all = (formula.connective == Connective::conjunction) != negated;
  Cost cost = cost_of(formula.parts.front(), readings, negated);
  for (const auto& part : std::span(formula.parts).subspan(1)) {
    const Cost next = cost_of(part, readings, negated);
    cost = needs_all ? cost + next : std::min(cost, next);
  }
  return cost;
}

void assign_all(Scene& scene, const Fit& fit, const std::vector<double>& values) {
  for (size_t i = 0; i < values.size(); ++i) assign(scene.settings, fit.free[i].key, {values[i]});
}

/// What a match goes for: the least error in all, or no value that is further off than allowed.
enum class Aim { closest, within };

/// One thread's copy of the scene, and its game.
class Trial {
 public:
  Trial(const Game& game, Scene scene, const Fit& fit, Start start)
      : scene_(std::move(scene)), fit_(fit), start_(start) {
    if (fit.match == nullptr) {
      measurer_.emplace(game, scene_, metrics_of(fit.targets), Runs{keys_of(fit.free), start});
    } else {
      game_ = game.another(scene_);
      playthrough_.emplace(*game_, fit.match->watchlist());
    }
  }

  Cost cost_at(const std::vector<double>& values, Aim aim, const Progress& progress) {
    Cost cost;
    assign_all(scene_, fit_, values);
    for (size_t i = 0; i < values.size(); ++i) {
      const FreeKey& free = fit_.free[i];
      const double away = (values[i] - free.own) / (free.range.high - free.range.low);
      cost.distance += away * away;
    }
    if (playthrough_) {
      const Match::Agreement& agreement = result_.agreement =
          fit_.match->compare(*playthrough_, scene_, start_, progress);
      cost.miss = aim == Aim::closest ? agreement.cost : agreement.excess;
      if (aim == Aim::within) cost.off_centre = agreement.worst;
      return cost;
    }
    const std::span<const Reading> readings = measurer_->measure(fit_.ticks, progress);
    result_.readings.assign(readings.begin(), readings.end());
    for_each_expectation(fit_.targets, readings,
                         [&](const Expectation& target, std::span<const Reading> own) {
                           cost = cost + cost_of(target.formula, own, false);
                         });
    return cost;
  }

  const FitResult& result() const { return result_; }
  void finish() { return measurer_ ? measurer_->finish() : game_->finish(); }

 private:
  Scene scene_;
  const Fit& fit_;
  Start start_;
  std::optional<Measurer> measurer_;  ///< for targets
  std::unique_ptr<Game> game_;        ///< for a match
  std::optional<Playthrough> playthrough_;
  FitResult result_;
};

/// Rounds each value to as few digits as do no harm.
void tidy(std::vector<double>& values, const Fit& fit, Aim aim, Trial& trial) {
  const Cost before = trial.cost_at(values, aim, ignore_progress);
  for (size_t i = 0; i < values.size(); ++i) {
    const Range range = fit.free[i].range;
    for (int digits = 1; digits < 15; ++digits) {
      std::vector<double> rounded = values;
      rounded[i] = rounded_to(digits, values[i]);
      if (rounded[i] < range.low || rounded[i] > range.high ||
          std::abs(rounded[i] - values[i]) > (range.high - range.low) / 1000) {
        continue;
      }
      const Cost after = trial.cost_at(rounded, aim, ignore_progress);
      if (after.miss > before.miss * (1 + 1e-6) ||
          (after.miss == 0 && after.off_centre > before.off_centre + 1e-4)) {
        continue;
      }
      values = rounded;
      break;
    }
  }
}

}  // namespace

bool is_free(const Fit& fit, const Key& key) {
  return contains(fit.free, key.name, [](const FreeKey& free) { return free.key.name; });
}

FitResult run_fit(const Game& game, const Scene& scene, const Fit& fit, const Progress& progress,
                  Warnings& warnings) {
  Problem problem{.seed = static_cast<uint64_t>(scene.params().scene.seed), .jobs = fit.jobs};
  for (const FreeKey& free : fit.free) {
    problem.start.push_back((free.own - free.range.low) / (free.range.high - free.range.low));
  }
  const auto values_at = [&](const std::vector<double>& point) {
    std::vector<double> values;
    for (size_t i = 0; i < point.size(); ++i) {
      const auto& [key, range, whole, own] = fit.free[i];
      const double value =
          point[i] == problem.start[i]
              ? own
              : std::min(range.high, range.low + point[i] * (range.high - range.low));
      values.push_back(whole ? std::round(value) : value);
    }
    return values;
  };

  // The budget is counted in ticks, never in seconds, so that the answer is the same everywhere.
  const int64_t work = (int64_t{fit.ticks} + 50) * game.about().tick_cost;
  const int64_t allowed = fit.match != nullptr ? 200'000'000 : 30'000'000;
  problem.budget = std::clamp<int64_t>(allowed / work, 5'000, 400'000) / fit.haste;
  SharedProgress shared(progress, problem.budget);
  const Progress heartbeat = shared.heartbeat();
  std::array<Scene, 2> samples{scene, scene};
  assign_all(samples[0], fit, values_at(problem.start));
  assign_all(samples[1], fit,
             values_at(std::vector(fit.free.size(), problem.start.front() < 0.5 ? 0.75 : 0.25)));
  const Start start = choose_start(game, {samples[0], fit.ticks}, {samples[1], fit.ticks}, fit.jobs,
                                   heartbeat, warnings);

  std::vector<std::unique_ptr<Trial>> trials(fit.jobs);
  const auto search = [&](Aim aim) {
    problem.cost_of = [&, aim](const std::vector<double>& point, int worker) {
      if (!trials[worker]) trials[worker] = std::make_unique<Trial>(game, scene, fit, start);
      return trials[worker]->cost_at(values_at(point), aim, heartbeat);
    };
    int64_t reported = 0;
    problem.lead = find_cheapest(problem, [&](int64_t done, int64_t) {
                     shared.advance(done - std::exchange(reported, done));
                   }).point;
    std::vector<double> values = values_at(problem.lead);
    if (values != values_at(problem.start)) tidy(values, fit, aim, *trials.front());
    trials.front()->cost_at(values, aim, ignore_progress);
    FitResult result = trials.front()->result();
    for (size_t i = 0; i < values.size(); ++i) {
      result.values.emplace_back(fit.free[i].key.name, values[i]);
    }
    return result;
  };
  // The closest run may leave a few values too far off, where another would leave none.
  FitResult result = search(Aim::closest);
  if (result.agreement.excess > 0) {
    problem.budget /= 4;
    if (FitResult other = search(Aim::within); other.agreement.excess == 0) result = other;
  }
  for (const auto& trial : trials) {
    if (trial) trial->finish();
  }
  return result;
}

}  // namespace hazumi
