#include "sim/run/metric.hpp"

#include <algorithm>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/load/columns.hpp"
#include "sim/load/comparison.hpp"

namespace hazumi {
namespace {

/// Folds a column's values into one.
class ColumnMeter : public Meter {
 public:
  using Fold = double (*)(double so_far, double next);

  ColumnMeter(Probe probe, Fold fold) : probe_(probe), fold_(fold) {}

  void start(const World& world, const Content&) override { result_ = probe_.read(world); }
  void observe(const World& world) override { result_ = fold_(result_, probe_.read(world)); }
  Reading reading() const override { return result_; }

 private:
  Probe probe_;
  Fold fold_;
  double result_ = 0;
};

class FirstMeter : public Meter {
 public:
  /// `value` is what the column is compared with, as it was written.
  FirstMeter(const Condition& condition, std::string value)
      : condition_(condition), value_(std::move(value)) {}

  // Text is compared by its place in a list of names, and each variant may have its own list.
  void start(const World& world, const Content& content) override {
    if (const auto names = names_shown_by(condition_.probe, content); !names.empty()) {
      condition_.comparison.value =
          static_cast<double>(std::ranges::find(names, value_) - names.begin());
    }
    result_.reset();
    observe(world);
  }

  void observe(const World& world) override {
    if (!result_ && condition_.holds(world)) result_ = world.state.tick;
  }

  Reading reading() const override { return result_; }

 private:
  Condition condition_;
  std::string value_;
  Reading result_;
};

Detail detail_for(const Probe& probe) {
  return probe.quantity->is_pose ? Detail::poses : Detail::motion;
}

Metric function_metric(const Scene& scene, const std::string& name, const std::string& function,
                       std::string_view argument) {
  if (function == "first") {
    const WrittenComparison written = split_comparison(argument);
    const Condition condition = read_condition(written, scene.settings, *scene.content);
    return {name, "tick", [=] { return std::make_unique<FirstMeter>(condition, written.value); },
            detail_for(condition.probe)};
  }
  ColumnMeter::Fold fold = nullptr;
  if (function == "max") fold = [](double a, double b) { return std::max(a, b); };
  if (function == "min") fold = [](double a, double b) { return std::min(a, b); };
  if (function == "final") fold = [](double, double b) { return b; };
  if (fold == nullptr) {
    throw Error("unknown function " + in_quotes(function),
                suggest(function, {"max", "min", "final", "first"}));
  }
  const Probe probe = find_column(scene.settings, trim(argument)).probe;
  if (probe.quantity->text != Quantity::Text::none) {
    throw Error(in_quotes(trim(argument)) + " is text, and has no " + function,
                "first(COLUMN = NAME) works on text");
  }
  return {name, probe.quantity->unit, [=] { return std::make_unique<ColumnMeter>(probe, fold); },
          detail_for(probe)};
}

void add_metrics_of(std::vector<Metric>& metrics, const Scene& scene, size_t actor) {
  for (const ActorMetric& row : actor_metrics()) {
    if (row.needs_buttons && scene.settings.sources.actors[actor].kind != ActorKind::platformer)
      continue;
    metrics.push_back({scene.actor_name(actor) + "." + std::string(row.name), row.unit,
                       [&row, actor] { return row.make(actor); }, row.detail, row.make_for_lanes});
  }
}

std::vector<Metric> named_metrics(const Scene& scene) {
  std::vector<Metric> metrics;
  for (size_t i = 0; i < scene.params().actors.size(); ++i) add_metrics_of(metrics, scene, i);
  return metrics;
}

}  // namespace

Metric find_metric(const Scene& scene, std::string_view name) {
  if (const size_t open = name.find('('); open != std::string_view::npos && name.ends_with(')')) {
    return function_metric(scene, std::string(name), std::string(trim(name.substr(0, open))),
                           name.substr(open + 1, name.size() - open - 2));
  }
  std::vector<Metric> own;
  const auto actor = scene.settings.actor_numbers.find(name.substr(0, name.find('.')));
  if (actor != scene.settings.actor_numbers.end()) add_metrics_of(own, scene, actor->second);
  if (const auto found = std::ranges::find(own, name, &Metric::name); found != own.end()) {
    return *found;
  }

  const bool is_column = contains(all_columns(scene.settings), name, &Column::name);
  throw Error("unknown metric " + in_quotes(name),
              is_column ? "it is a column: take its max(...), min(...) or final(...)"
                        : suggest(name, strings_of(named_metrics(scene), &Metric::name)));
}

std::vector<Metric> pick_metrics(const Scene& scene, const std::vector<std::string>& names) {
  if (names.empty()) return named_metrics(scene);
  std::vector<Metric> metrics;
  for (const std::string& name : names) {
    if (std::ranges::count(names, name) > 1) {
      throw Error("the metric " + in_quotes(name) + " is named twice");
    }
    metrics.push_back(find_metric(scene, name));
  }
  return metrics;
}

Expectation read_expectation(const Scene& scene, std::string_view text, double share) {
  const WrittenComparison written = split_comparison(text);
  Expectation expectation{std::string(trim(text)), find_metric(scene, written.subject),
                          written.numeric(), written.margin.has_value()};
  Comparison& comparison = expectation.comparison;
  if (!written.margin) {
    comparison.margin = std::max(comparison.margin, share * std::abs(comparison.value));
  }
  return expectation;
}

}  // namespace hazumi
