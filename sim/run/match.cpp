#include "sim/run/match.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/io/csv_reader.hpp"

namespace hazumi {
namespace {

/// The game's columns that the file has, each with its place there.
std::vector<std::pair<Column, size_t>> shared_columns(const CsvReader& csv, const Game& game,
                                                      const Scene& scene,
                                                      const std::vector<std::string>& names) {
  const std::vector<std::string>& actors = game.about().actors;
  const std::optional<size_t> driven = driven_actor(scene.settings);
  std::string main_actor = driven ? scene.actor_name(*driven) : "player";
  if (!actors.empty() && !contains(actors, main_actor)) main_actor = actors.front();

  std::vector<std::pair<Column, size_t>> shared;
  for (const Column& column : pick_columns(game, names)) {
    if (column.name == "tick") continue;
    const std::string quantity = column.name.substr(column.name.find('.') + 1);
    auto place = csv.column(column.name);
    const std::string main_actors = fmt::format("{}.{}", main_actor, quantity);
    if (!place && is_bare_quantity(quantity) &&
        (column.name == quantity || column.name == main_actors)) {
      place = csv.column(column.name == quantity ? main_actors : quantity);
    }
    const bool usable = column.type != Column::Type::text && !contains(button_names, quantity) &&
                        quantity != dash_button;
    if (place && usable) shared.emplace_back(column, *place);
    if (!usable && !names.empty()) {
      throw Error(in_quotes(column.name) + " cannot be matched: it is a button, or text");
    }
    if (!place && !names.empty()) {
      throw Error(csv.header_place(), "the recording has no column " + in_quotes(column.name),
                  suggest(column.name, csv.header()));
    }
  }
  if (shared.empty()) {
    throw Error(csv.header_place(), "the recording has no column of numbers that the game has",
                "name them as a trace does, or just x and y");
  }
  return shared;
}

void warn_of_near_misses(const CsvReader& csv, const Game& game, Warnings& warnings) {
  std::vector<bool> known(csv.header().size());
  std::vector<std::string> absent;
  for (const Column& column : game.columns()) {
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

Match::Match(LineReader& lines, const Game& game, const Scene& scene,
             const std::vector<std::string>& names, double within, Warnings& warnings)
    : within_(within) {
  CsvReader csv(lines, "tick");
  tick_column_of(csv);
  const auto shared = shared_columns(csv, game, scene, names);
  if (names.empty()) warn_of_near_misses(csv, game, warnings);
  std::vector<size_t> places;
  std::ranges::transform(shared, std::back_inserter(places),
                         [](const auto& pair) { return pair.second; });
  recording_ = read_recording(csv, places);

  warnings.insert(warnings.end(), recording_.warnings.begin(), recording_.warnings.end());

  const Rows& rows = recording_.rows;
  for (size_t i = 0; i < shared.size(); ++i) {
    const Column& column = shared[i].first;
    Track track{column, i, column.unit == "px"};
    bool has_numbers = false;
    for (int row = 0; row < rows.count(); ++row) {
      has_numbers |= !std::isnan(rows[row][i]);
      if (rows[row][i] > std::floor(rows[row][i])) track.whole = false;
    }
    if (const std::optional<Error>& problem = recording_.not_numbers[i]) {
      const bool is_text = column.type == Column::Type::any && !has_numbers;
      if (is_text && names.empty() && !(tracks_.empty() && i + 1 == shared.size())) continue;
      throw Error(*problem);
    }
    tracks_.push_back(track);
  }
}

std::vector<std::string> Match::columns() const {
  return strings_of(tracks_, [](const Track& track) { return track.column.name; });
}

Watchlist Match::watchlist() const {
  Watchlist watched;
  for (const Track& track : tracks_) watched.add(track.column);
  return watched;
}

// A whole pixel stands for a span of positions, and which span depends on whether the game rounded
// to the nearest, down, or toward zero. All three are costed, and the kindest counts. Large errors
// count less than in proportion, so that a run which parts from the recording at one jump still
// gets credit for all that it has right.
Match::Agreement Match::compare(Playthrough& playthrough, const Scene& scene, Start start,
                                const Progress& progress) const {
  constexpr double no_value = 1e9;  // the error where the game gives no number
  Agreement agreement;
  std::array<double, 3> costs{};
  const auto loss = [](double error) { return error > 0 ? std::sqrt(1 + error) - 1 : 0; };
  const auto compare_row = [&](const double* cells, const double* wanted, int tick) {
    for (const Track& track : tracks_) {
      const double played = *cells++;
      const double recorded = wanted[track.recorded];
      if (std::isnan(recorded)) continue;
      const double error = std::isnan(played) ? no_value : played - recorded;
      if (std::abs(error) > agreement.worst) {
        agreement = {0, agreement.excess, std::abs(error), tick, track.column.name};
      }
      if (std::abs(error) > within_) agreement.excess += std::abs(error) - within_;
      const double nearest = loss(std::abs(error) - (track.whole ? 0.5 : 1e-6));
      const double down = track.whole ? loss(std::abs(error - 0.5) - 0.5) : nearest;
      costs[0] += nearest;
      costs[1] += down;
      const double up = recorded == 0 ? std::abs(error) - 1 : std::abs(error + 0.5) - 0.5;
      costs[2] += !track.whole || recorded > 0 ? down : loss(up);
    }
  };

  const std::vector<int>& ticks = recording_.ticks;
  int next = 0;
  playthrough.play(scene, last_tick(), start, progress, [&](const Rows& rows) {
    for (; next < std::ssize(ticks) && ticks[next] < rows.tick(rows.count()); ++next) {
      compare_row(rows[ticks[next] - rows.tick(0)].data(), recording_.rows[next].data(),
                  ticks[next]);
    }
  });
  agreement.cost = std::ranges::min(costs);
  return agreement;
}

}  // namespace hazumi
