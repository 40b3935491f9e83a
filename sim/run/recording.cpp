#include "sim/run/recording.hpp"

#include <algorithm>
#include <array>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/io/csv_reader.hpp"

namespace hazumi {
namespace {

/// The scene's columns that the file has, each with its place there.
std::vector<std::pair<Column, size_t>> shared_columns(const CsvReader& csv, const Scene& scene,
                                                      const std::vector<std::string>& names) {
  const size_t main_actor = driven_actor(scene.settings).value_or(0);
  std::vector<std::pair<Column, size_t>> shared;
  for (const Column& column : pick_columns(scene.settings, names)) {
    const Quantity& quantity = *column.probe.quantity;
    auto place = csv.column(column.name);
    // A bare `frame` is more likely a counter than a cell of a sprite.
    if (!place && column.probe.actor == main_actor && quantity.name != "frame") {
      place = csv.column(quantity.name);
    }
    const bool usable = quantity.text == Quantity::Text::none && quantity.name != "tick" &&
                        !contains(button_names, quantity.name);
    if (place && usable) shared.emplace_back(column, *place);
    if (!usable && !names.empty() && quantity.name != "tick") {
      throw Error(in_quotes(column.name) + " cannot be matched: it is a button, or text");
    }
    if (!place && !names.empty()) {
      throw Error(csv.header_place(), "the recording has no column " + in_quotes(column.name),
                  suggest(column.name, csv.header()));
    }
  }
  if (shared.empty()) {
    throw Error(csv.header_place(), "the recording has no column of numbers that the scene has",
                "name them as a trace does, or just x and y");
  }
  return shared;
}

void warn_of_near_misses(const CsvReader& csv, const Scene& scene, Warnings& warnings) {
  std::vector<bool> known(csv.header().size());
  std::vector<std::string> absent;
  for (const Column& column : all_columns(scene.settings)) {
    if (const auto place = csv.column(column.name)) {
      known[*place] = true;
    } else {
      absent.push_back(column.name);
    }
  }
  for (size_t i = 0; i < known.size(); ++i) {
    const std::string& title = csv.header()[i];
    if (known[i] || !nearest_name(title, absent)) continue;
    warnings.push_back({csv.header_place(), "the column " + in_quotes(title) + " is passed over",
                        suggest(title, absent)});
  }
}

}  // namespace

Recording::Recording(LineReader& lines, const Scene& scene, const std::vector<std::string>& names,
                     Warnings& warnings) {
  CsvReader csv(lines, "tick");
  const auto tick_column = csv.column("tick");
  if (!tick_column) throw Error(csv.header_place(), "the recording needs a 'tick' column");
  const auto shared = shared_columns(csv, scene, names);
  if (names.empty()) warn_of_near_misses(csv, scene, warnings);
  for (const auto& [column, place] : shared) {
    tracks_.push_back({column, column.probe.quantity->unit == "px"});
    if (column.probe.quantity->is_pose) detail_ = Detail::poses;
  }
  while (csv.next()) {
    ticks_.push_back(csv.next_tick(*tick_column, ticks_.empty() ? -1 : ticks_.back()));
    for (size_t i = 0; i < shared.size(); ++i) {
      const size_t place = shared[i].second;
      const auto value = csv.number(place);
      if ((!value && !csv.cell(place).empty()) || std::abs(value.value_or(0)) > 1e15) {
        throw Error(csv.place(place),
                    in_quotes(csv.cell(place)) + " is not a number that a trace can have");
      }
      cells_.push_back(value.value_or(std::nan("")));
      if (value && *value != std::floor(*value)) tracks_[i].whole = false;
    }
    limits::recording_cells.check(std::ssize(cells_), lines.name());
  }
  if (std::ranges::all_of(cells_, [](double cell) { return std::isnan(cell); })) {
    throw Error(Place{lines.name()}, "the recording has no values");
  }
}

std::vector<std::string> Recording::columns() const {
  return strings_of(tracks_, [](const Track& track) { return track.column.name; });
}

// A whole pixel stands for a span of positions, and which span depends on whether the game rounded
// to the nearest, down, or toward zero. All three are costed, and the kindest counts. Large errors
// count less than in proportion, so that a run which parts from the recording at one jump still
// gets credit for all that it has right.
Recording::Agreement Recording::compare(Playing& run) const {
  Agreement agreement;
  std::array<double, 3> costs{};
  const auto loss = [](double error) { return error > 0 ? std::sqrt(1 + error) - 1 : 0; };
  run.restart();
  const double* cell = cells_.data();
  for (const int tick : ticks_) {
    while (run.tick() < tick) run.step(detail_);
    for (const Track& track : tracks_) {
      const double recorded = *cell++;
      if (std::isnan(recorded)) continue;
      const double error = track.column.probe.read(run.world()) - recorded;
      if (std::abs(error) > agreement.worst) {
        agreement = {0, std::abs(error), tick, track.column.name};
      }
      const double nearest = loss(std::abs(error) - (track.whole ? 0.5 : 1e-6));
      const double down = track.whole ? loss(std::abs(error - 0.5) - 0.5) : nearest;
      costs[0] += nearest;
      costs[1] += down;
      const double up = recorded == 0 ? std::abs(error) - 1 : std::abs(error + 0.5) - 0.5;
      costs[2] += !track.whole || recorded > 0 ? down : loss(up);
    }
  }
  agreement.cost = std::ranges::min(costs);
  return agreement;
}

}  // namespace hazumi
