#include "sim/run/expectation.hpp"

#include "sim/base/strings.hpp"
#include "sim/load/condition_text.hpp"

namespace hazumi {

bool Expectation::holds(std::span<const Reading> readings) const {
  return formula.truth([&](const Test& test) { return test.truth(readings[test.metric]); }) ==
         Truth::yes;
}

std::string Expectation::describe(std::span<const Reading> readings,
                                  std::string (*format)(double)) const {
  std::vector<std::string> parts;
  for (size_t i = 0; i < metrics.size(); ++i) {
    parts.push_back((metrics.size() == 1 ? "it" : printable(metrics[i].name)) +
                    (readings[i] ? " is " + format(*readings[i]) : " never came about"));
  }
  return join(parts, ", ");
}

Expectation read_expectation(const Game& game, const Scene& scene, std::string_view text,
                             double share) {
  Expectation expectation{std::string(trim(text))};
  std::vector<Metric>& metrics = expectation.metrics;
  expectation.formula = read_formula(text).map([&](const WrittenTest& written) {
    const std::optional<WrittenCall> call = read_call(written.subject);
    const bool asks_if_ever = !written.sign && call && call->name == "first";
    if (!written.sign && !asks_if_ever && !read_touch(written)) written.refuse_bare();

    const size_t index =
        std::ranges::find(metrics, written.subject, &Metric::name) - metrics.begin();
    if (index == metrics.size()) metrics.push_back(find_metric(game, scene, written.subject));
    Comparison comparison =
        asks_if_ever ? Comparison{Comparison::Sign::at_least, 0} : written.numeric();
    if (!written.margin) {
      comparison.margin = std::max(comparison.margin, share * std::abs(comparison.value));
    }
    return Expectation::Test{index, comparison, written.margin.has_value(), asks_if_ever};
  });
  return expectation;
}

std::vector<Metric> metrics_of(std::span<const Expectation> expectations) {
  std::vector<Metric> metrics;
  for (const Expectation& each : expectations) {
    metrics.insert(metrics.end(), each.metrics.begin(), each.metrics.end());
  }
  return metrics;
}

}  // namespace hazumi
