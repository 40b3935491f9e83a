#include <algorithm>
#include <unordered_map>

#include "sim/base/random.hpp"
#include "sim/base/ranges.hpp"
#include "sim/run/solve/cells.hpp"
#include "sim/run/solve/search.hpp"
#include "sim/run/solve/trails.hpp"

namespace hazumi {
namespace {

/// Extends a route with random buttons, as a restless player would press them: each is held for a
/// while, and so is a heading.
Route wander(const RouteQuery& query, Route route, int ticks, Random& random) {
  const size_t end = route.size() + ticks;
  const auto keep = [&](Buttons held, int span) {
    route.insert(route.end(), std::min<size_t>(std::max(span, query.hold), end - route.size()),
                 {held});
  };
  Buttons allowed;
  for (const Button button : query.buttons) allowed.add(button);
  const auto either = [&](Button one, Button other) {
    return Buttons::of(random.below(2) == 0 ? one : other);
  };

  Buttons heading = either(Button::left, Button::right);
  Buttons actions;
  while (route.size() < end) {
    if (random.below(7) == 0) heading = either(Button::left, Button::right);
    Buttons held = random.below(6) == 0 ? Buttons{} : heading;
    if (random.below(4) == 0) held = held | either(Button::up, Button::down);
    for (const Button button : query.buttons) {
      if (button > Button::down && random.below(3) != 0) actions.bits ^= Buttons::of(button).bits;
    }
    const int longest = random.below(2) == 0 ? 12 : 40;
    keep({(held | actions).bits & allowed.bits}, 1 + random.below(longest));
  }
  return route;
}

/// Go-Explore (Ecoffet and others, 2021): it keeps the shortest way to each cell, returns to those
/// that are rarely seen, and wanders on from there.
class Archive {
 public:
  explicit Archive(Search& search)
      : search_(search), query_(search.query), random_(query_.scene.params().scene.seed) {}

  SearchResult run() {
    constexpr size_t at_once = 8;
    for (int64_t round = 0; bytes() < Search::most_bytes; ++round) {
      std::vector<Episode> episodes;
      for (int64_t left = search_.left(); episodes.size() < at_once;) {
        Episode episode = round == 0 ? first_episode(episodes.empty()) : next_episode();
        if ((left -= std::max<int64_t>(1, std::ssize(episode.route))) < 0) break;
        episodes.push_back(std::move(episode));
      }
      if (episodes.empty()) break;
      if (play(episodes)) return SearchResult::found;
      if (search_.spent - last_news_ > 100'000 + last_news_ / 2) {
        cells_->refine();
        last_news_ = search_.spent;
      }
    }
    return SearchResult::unknown;
  }

 private:
  struct Cell {
    int trail = Trails::root;
    int tick = 0;
    double distance = 0;
    bool is_steady = true;
    int visits = 0;
    int picks = 0;
    int airborne = 0;  ///< for how many ticks
    int64_t last_episode = -1;
  };

  struct Episode {
    int trail = Trails::root;
    int from = 0;  ///< the tick at which it starts to explore
    int airborne = 0;
    Route route;
    std::vector<double> distances;
    Ending ending;
  };

  int64_t bytes() const { return trails_.bytes() + std::ssize(archive_) * 128; }

  /// Some episodes begin by waiting for whatever moves by itself. The more often a cell has been
  /// tried, the longer they wait.
  Episode episode_from(const Cell& cell, int ticks) {
    Route route = trails_.route_to(cell.trail, query_.beginning);
    const auto from = static_cast<int>(route.size());
    if (cell.is_steady && random_.below(cell.picks < 3 ? 5 : 2) == 0) {
      const int wait = query_.hold + random_.below(std::min(100 * (1 + cell.picks), 3'000));
      route.resize(std::min(from + wait, query_.ticks));
    }
    const int left = query_.ticks - static_cast<int>(route.size());
    return {cell.trail, from, cell.airborne,
            wander(query_, std::move(route), std::min(ticks, left), random_)};
  }

  /// The scene's own timeline may know the way through a menu.
  Episode first_episode(bool follows_scene) {
    if (follows_scene && query_.beginning.empty() && query_.hold == 1) {
      Route route = route_of(*query_.timeline, query_.ticks);
      const bool is_allowed = std::ranges::all_of(changes_of(route), [&](const Change& change) {
        return contains(query_.buttons, change.button);
      });
      if (is_allowed && !route.empty()) return {.route = std::move(route)};
    }
    return episode_from({}, 240);
  }

  /// Chooses a cell to explore from. A cell is likelier if it is rarely seen, on the ground, and
  /// soon reached. Some episodes take whichever of several picks is nearest the goal. An episode is
  /// longer when the way to its cell is longer.
  Episode next_episode() {
    std::vector<double> sums;
    sums.reserve(archive_.size());
    for (const Cell& cell : archive_) {
      const double rarity = 1 / ((1.0 + cell.visits) * (1.0 + cell.visits));
      const double weight =
          (cell.is_steady || !cells_->has_ground() ? 1 : 0.03) * rarity / (200 + cell.tick);
      sums.push_back(weight + (sums.empty() ? 0 : sums.back()));
    }
    Cell* chosen = nullptr;
    for (int picks = random_.below(3) == 0 ? 4 : 1; picks > 0; --picks) {
      Cell& cell =
          archive_[std::ranges::lower_bound(sums, random_.unit() * sums.back()) - sums.begin()];
      if (chosen == nullptr || cell.distance < chosen->distance) chosen = &cell;
    }
    chosen->visits += chosen->is_steady ? 1 : 1 + chosen->picks;  // one in the air may be doomed
    ++chosen->picks;
    return episode_from(*chosen, std::min(120 + chosen->tick / 3, 900));
  }

  /// Plays the episodes, and returns whether any has won.
  bool play(std::vector<Episode>& episodes) {
    std::vector<Log> logs(episodes.size());
    search_.testers.share(episodes.size(), [&](size_t i, RouteTester& tester) {
      Episode& episode = episodes[i];
      episode.ending = tester.play(episode.route, [&](const Rows& rows, int row) {
        if (rows.tick(row) < episode.from) return;
        logs[i].add(rows, row);
        episode.distances.push_back(search_.guide.distance(rows, row));
      });
    });
    if (!cells_) cells_.emplace(query_, logs);
    const Episode* winner = nullptr;
    for (size_t i = 0; i < episodes.size(); ++i) {
      const Episode& episode = episodes[i];
      search_.spend(std::max<int64_t>(1, std::ssize(episode.route)));
      file(episode, logs[i]);
      if (episode.ending.is_won() &&
          (winner == nullptr || episode.ending.tick < winner->ending.tick)) {
        winner = &episode;
      }
    }
    if (winner != nullptr) {
      search_.route.assign(winner->route.begin(), winner->route.begin() + winner->ending.tick);
      search_.route_end = no_position;
    }
    search_.show_best();
    return winner != nullptr;
  }

  void file(const Episode& episode, const Log& log) {
    constexpr int longest_flight = 120;  // or an endless fall would be endless news
    ++episodes_;
    int trail = episode.trail;
    int trail_tick = episode.from;
    std::optional<int> best;
    for (int row = 1, airborne = episode.airborne, held_for = 0; row < log.count(); ++row) {
      const int tick = log.first_tick + row;
      const bool is_steady = cells_->is_steady(log, row);
      airborne = is_steady || !cells_->has_ground() ? 0 : airborne + 1;
      held_for = row > 1 && episode.route[tick - 1] == episode.route[tick - 2] ? held_for + 1 : 1;
      if (airborne > longest_flight) continue;
      const Vec2 at = query_.x ? Vec2{log.at(row, *query_.x), log.at(row, *query_.y)} : no_position;
      search_.reached.add(at);
      if (search_.is_record(episode.distances[row], airborne == 0 ? at : no_position)) {
        best = tick;
        search_.route_end = at;
      }
      if (held_for < query_.hold) continue;

      const auto [known, is_new] = places_.emplace(cells_->key(log, row), archive_.size());
      if (is_new) {
        archive_.push_back({.tick = tick + 1, .is_steady = is_steady});
        last_news_ = search_.spent;
      }
      Cell& cell = archive_[known->second];
      if (std::exchange(cell.last_episode, episodes_) != episodes_ && !is_new) ++cell.visits;
      if (tick >= cell.tick) continue;
      for (const Stretch& stretch :
           stretches_of({episode.route.begin() + trail_tick, episode.route.begin() + tick})) {
        trail = trails_.add(trail, stretch);
      }
      cell.trail = trail;
      cell.airborne = airborne;
      cell.tick = trail_tick = tick;
      cell.distance = episode.distances[row];
    }
    if (best) search_.route.assign(episode.route.begin(), episode.route.begin() + *best);
  }

  Search& search_;
  const RouteQuery& query_;
  Random random_;
  std::optional<Cells> cells_;
  std::vector<Cell> archive_{{.distance = 1e300}};
  std::unordered_map<uint64_t, size_t> places_;  ///< of the cells in the archive, by their keys
  Trails trails_;
  int64_t episodes_ = 0;
  int64_t last_news_ = 0;  ///< what had been spent when a cell was last found
};

}  // namespace

SearchResult search_archive(Search& search) { return Archive(search).run(); }

}  // namespace hazumi
