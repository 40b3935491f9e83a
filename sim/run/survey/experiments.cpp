#include "sim/run/survey/experiments.hpp"

#include <set>

#include "sim/io/interruption.hpp"
#include "sim/io/parallel.hpp"
#include "sim/run/scripted_run.hpp"

namespace hazumi {

std::vector<double> Observations::numbers_of(const Variable& variable) const {
  const auto found = series.find(variable);
  std::vector<double> numbers;
  if (found == series.end()) return numbers;
  for (const Cell& cell : found->second) {
    if (!std::holds_alternative<double>(cell)) break;
    numbers.push_back(std::get<double>(cell));
  }
  return numbers;
}

std::vector<double> Observations::shift_from(const Observations& other,
                                             const Variable& variable) const {
  std::vector<double> shift = numbers_of(variable);
  const std::vector<double> still = other.numbers_of(variable);
  shift.resize(std::min(shift.size(), still.size()));
  for (size_t i = 0; i < shift.size(); ++i) shift[i] -= still[i];
  return std::ranges::any_of(shift, [](double each) { return std::abs(each) > 1e-6; })
             ? shift
             : std::vector<double>{};
}

std::vector<Variable> Observations::differences_from(const Observations& other) const {
  std::vector<Variable> found;
  for (const auto& [variable, cells] : series) {
    const auto same = other.series.find(variable);
    const bool differs =
        same == other.series.end()
            ? cells.back() != Cell() && cells.back() != Cell(false) && cells.back() != Cell(0.0)
            : same->second != cells;
    if (differs && !has_word(variable, input_words)) found.push_back(variable);
  }
  return found;
}

Observations Experiments::observe(const Experiment& experiment, Worker& worker) const {
  worker.scene = loaded_.variant(experiment.script, {});
  if (!worker.game) worker.game = loaded_.game().another(worker.scene);
  ScriptedRun run(*worker.game, {});
  run.restart(worker.scene, Start::reused);
  Observations seen;
  for (size_t i = 0; i < experiment.ticks.size(); ++i) {
    run.advance_to(experiment.ticks[i]);
    seen.last = worker.game->list();
    for (const auto& [variable, value] : seen.last.values) {
      seen.series.try_emplace(variable, experiment.ticks.size()).first->second[i] = value;
    }
  }
  return seen;
}

std::vector<Observations> Experiments::observe(const std::vector<Experiment>& experiments) {
  std::vector<Observations> all(experiments.size());
  for_each_in_order(experiments.size(), static_cast<int>(jobs()), [&](size_t i, int worker) {
    try {
      all[i] = observe(experiments[i], workers_[worker]);
    } catch (const Error&) {
      stop_if_interrupted();
      all[i].has_crashed = true;
      workers_[worker].game.reset();
    }
  });
  return all;
}

Experiment press_after(const Script& script, const std::string& keys) {
  Experiment experiment{script.then(ticks_held, keys).text};
  for (const int tick : sample_ticks) experiment.ticks.push_back(script.ticks + tick);
  return experiment;
}

bool is_gradual(const std::vector<double>& shift) {
  return std::set(shift.begin(), shift.end()).size() > 3;
}

bool is_likely_y(const Variable& variable) {
  return has_word(variable, "y") && merit_of(variable) > -4;
}

}  // namespace hazumi
