#include "sim/run/fit.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/load/keys/assign.hpp"
#include "sim/load/keys/describe.hpp"
#include "sim/load/keys/key_names.hpp"
#include "sim/run/evolution.hpp"

namespace hazumi {
namespace {

std::vector<Metric> metrics_of(const std::vector<Expectation>& targets) {
  std::vector<Metric> metrics;
  std::ranges::transform(targets, std::back_inserter(metrics), &Expectation::metric);
  return metrics;
}

std::vector<Key> keys_of(const std::vector<FreeKey>& free) {
  std::vector<Key> keys;
  std::ranges::transform(free, std::back_inserter(keys), &FreeKey::key);
  return keys;
}

/// Adds how far a reading is from its target, as a share of the target.
void add_cost(Cost& cost, const Expectation& target, const Reading& reading) {
  constexpr double never_came_about = 1e6;
  const Comparison& wanted = target.comparison;
  const double size = std::max(1.0, std::abs(wanted.value));
  const double gap = reading ? std::abs(*reading - wanted.value) / size : never_came_about;
  if (!target.holds(reading)) {
    cost.miss += gap + 1e-12;
  } else if (wanted.test == Comparison::Test::equal && !target.has_margin) {
    // Or preferring the scene's own values would always end at the very edge of the margin.
    cost.off_centre += std::max(0.0, gap - 0.05 * wanted.margin / size);
  }
}

/// One thread's copy of the scene.
class Trial {
 public:
  Trial(Scene scene, const Fit& fit)
      : scene_(std::move(scene)),
        fit_(fit),
        measurer_(scene_, metrics_of(fit.targets), keys_of(fit.free)),
        run_(scene_) {}

  Cost cost_of(const std::vector<double>& values, const Progress& progress) {
    Cost cost;
    result_.values = values;
    for (size_t i = 0; i < values.size(); ++i) {
      const FreeKey& free = fit_.free[i];
      assign(scene_.settings, free.key, {values[i]});
      const double away = (values[i] - free.own) / (free.range.high - free.range.low);
      cost.distance += away * away;
    }
    if (fit_.recording != nullptr) {
      result_.agreement = fit_.recording->compare(run_);
      cost.miss = result_.agreement.cost;
      return cost;
    }
    const std::span<const Reading> readings = measurer_.measure(fit_.ticks, progress);
    result_.readings.assign(readings.begin(), readings.end());
    for (size_t i = 0; i < readings.size(); ++i) add_cost(cost, fit_.targets[i], readings[i]);
    return cost;
  }

  const FitResult& result() const { return result_; }

 private:
  Scene scene_;
  const Fit& fit_;
  Measurer measurer_;
  Playing run_;
  FitResult result_;
};

/// The number that a key comes to, where it is unset or relative too.
std::optional<double> own_value(Scene& scene, const Key& key) {
  const Cell written = value_of(scene.settings, key);
  if (const double* number = std::get_if<double>(&written)) return *number;
  if (key.parameter->comes_to == nullptr) return std::nullopt;
  const Simulation started(scene.params(), *scene.content);
  return key.parameter->comes_to(started.world(), key.owner.actor);
}

/// Rounds each value to as few digits as do no harm.
void tidy(std::vector<double>& values, const Fit& fit, Trial& trial) {
  const Cost before = trial.cost_of(values, ignore_progress);
  for (size_t i = 0; i < values.size(); ++i) {
    const Range range = fit.free[i].range;
    for (int digits = 1; digits < 15; ++digits) {
      std::vector<double> rounded = values;
      rounded[i] = parse_number(fmt::format("{:.{}g}", values[i], digits)).value();
      if (rounded[i] < range.low || rounded[i] > range.high ||
          std::abs(rounded[i] - values[i]) > (range.high - range.low) / 1000) {
        continue;
      }
      const Cost after = trial.cost_of(rounded, ignore_progress);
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

FreeKey read_free_key(Scene& scene, const std::string& text) {
  return blaming(flag_place("--free", text), [&] {
    const size_t equals = text.find('=');
    const auto ends = split(std::string_view(text).substr(equals + 1), ':');
    if (equals == std::string::npos || ends.size() != 2) throw Error("expected KEY=LOW:HIGH");
    FreeKey free{find_key(scene.settings, trim(text.substr(0, equals)))};
    const Parameter& parameter = *free.key.parameter;
    if (parameter.is(Trait::source) || parameter.range.low == parameter.range.high ||
        parameter.is(Trait::length)) {
      throw Error(free.key.name + " is not a number that a fit can move",
                  "'hazumi sweep' can vary any key");
    }
    free.whole = std::holds_alternative<int*>(free.key.slot(scene.settings));
    const auto read = [&](std::string_view end) {
      return free.whole ? read_integer(end, free.key.name, parameter.range)
                        : read_number(end, free.key.name, parameter.range);
    };
    free.range = {read(ends[0]), read(ends[1])};
    if (free.range.low >= free.range.high) throw Error("LOW must be less than HIGH");
    free.own =
        std::clamp(own_value(scene, free.key).value_or((free.range.low + free.range.high) / 2),
                   free.range.low, free.range.high);
    return free;
  });
}

FitResult run_fit(const Scene& scene, const Fit& fit, const Progress& progress) {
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
  const int64_t work =
      (int64_t{fit.ticks} + 50) * std::max<int64_t>(1, std::ssize(scene.params().actors));
  problem.budget = std::clamp<int64_t>((fit.recording != nullptr ? 200'000'000 : 30'000'000) / work,
                                       5'000, 400'000);
  SharedProgress shared(progress, problem.budget);
  const Progress heartbeat = shared.heartbeat();
  std::vector<std::unique_ptr<Trial>> trials(fit.jobs);
  problem.cost_of = [&](const std::vector<double>& point, int worker) {
    if (!trials[worker]) trials[worker] = std::make_unique<Trial>(scene, fit);
    return trials[worker]->cost_of(values_at(point), heartbeat);
  };
  int64_t reported = 0;
  std::vector<double> values = values_at(find_cheapest(problem, [&](int64_t done, int64_t) {
                                           shared.advance(done - std::exchange(reported, done));
                                         }).point);
  if (values != values_at(problem.start)) tidy(values, fit, *trials.front());
  trials.front()->cost_of(values, ignore_progress);
  return trials.front()->result();
}

}  // namespace hazumi
