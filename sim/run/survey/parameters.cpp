#include "sim/run/survey/parameters.hpp"

#include "sim/engines/game_code.hpp"
#include "sim/io/interruption.hpp"
#include "sim/io/numbers.hpp"
#include "sim/io/parallel.hpp"
#include "sim/load/import.hpp"
#include "sim/run/scripted_run.hpp"

namespace hazumi {
namespace {

/// The likeliest few are tried alone, and the others in groups of so many.
constexpr size_t tried_alone = 8;
constexpr size_t group_size = 8;
constexpr size_t always_tried = 4;
constexpr auto most_time = std::chrono::seconds(12);
constexpr size_t most_parameters = 12;
constexpr int ticks_between_comparisons = 20;

/// Whether two paths differ, as far as both go.
bool strays(std::span<const double> path, std::span<const double> usual) {
  const size_t count = std::min(path.size(), usual.size());
  return !std::ranges::equal(path.first(count), usual.first(count),
                             [](double one, double other) { return std::abs(one - other) < 1e-3; });
}

/// One game, which plays variant after variant.
class PathPlayer {
 public:
  /// The player's step on each tick after `first`, so that where it starts does not count. It ends
  /// soon after it strays from `usual`, and is empty if the game fails. With no `usual` the run is
  /// finished, which fails if a probe has had no value.
  std::vector<double> path_under(const LoadedGame& loaded, const std::string& script, int first,
                                 const Values& values, std::span<const double> usual = {}) {
    std::vector<double> path;
    try {
      scene_ = loaded.variant(script, values);
      if (!game_) game_ = loaded.game().another(scene_);
      Watchlist watched;
      for (const char* name : {"player.x", "player.y"}) watched.add_if_any(game_->column(name));
      ScriptedRun run(*game_, watched);
      run.restart(scene_, usual.empty() ? Start::fresh : Start::reused);
      std::array<double, 2> last{};
      const auto length = static_cast<int>(scene_.timeline->length());
      while (run.tick() < length && !strays(path, usual)) {
        const Rows& rows = run.advance(std::min(length, run.tick() + ticks_between_comparisons));
        for (int row = 0; row < rows.count(); ++row) {
          for (size_t axis = 0; axis < rows.width(); ++axis) {
            const double step = rows[row][axis] - std::exchange(last[axis], rows[row][axis]);
            if (rows.tick(row) > first) path.push_back(std::isnan(step) ? 0 : step);
          }
        }
      }
      if (usual.empty()) game_->finish();
    } catch (const Error&) {
      stop_if_interrupted();
      game_.reset();
      path.clear();
    }
    return path;
  }

 private:
  Scene scene_;
  std::unique_ptr<Game> game_;
};

}  // namespace

Record keys_for(const Tunable& tunable, const GameCode& code) {
  Record keys{{"game.params." + tunable.name + ".at", tunable.at}};
  if (tunable.needs_file) {
    keys.emplace_back("game.params." + tunable.name + ".file", code.path_of(tunable.file));
  }
  return keys;
}

SceneRequest with_parameters(SceneRequest request, const std::vector<Tunable>& tunables,
                             const GameCode& code) {
  for (const Tunable& tunable : tunables) {
    for (const auto& [key, value] : keys_for(tunable, code)) {
      request.sets.push_back(assignment_of(key, value));
    }
  }
  return request;
}

double changed_value(const Tunable& tunable) {
  const double value = tunable.value;
  return tunable.is_whole
             ? value + std::copysign(std::max(1.0, std::round(std::abs(value) / 10)), value)
             : value * 1.125;
}

std::vector<Tunable> find_parameters(const SceneRequest& request, const GuestServices& services,
                                     const std::vector<Tunable>& candidates, const GameCode& code,
                                     int first, const Effort& effort) {
  const std::string script = request.keys.value_or("");
  const LoadedGame loaded(with_parameters(request, candidates, code), services);
  std::vector<PathPlayer> players(effort.jobs);
  const std::vector<double> usual = players.front().path_under(loaded, script, first, {});
  if (usual.empty()) {
    throw Error("the game fails with its probes, or once its numbers are parameters");
  }

  using Group = std::span<const Tunable>;
  std::vector<Group> groups;
  for (size_t i = 0; i < candidates.size(); i += groups.back().size()) {
    groups.push_back(
        Group(candidates)
            .subspan(i, std::min(i < tried_alone ? 1 : group_size, candidates.size() - i)));
  }
  std::vector<Tunable> found;
  const auto deadline = std::min(effort.deadline, std::chrono::steady_clock::now() + most_time);
  // The likeliest few are tried however late it is, and more of them if none has moved the player.
  const auto has_time = [&](size_t done) {
    return done < (found.empty() ? tried_alone : always_tried) ||
           std::chrono::steady_clock::now() < deadline;
  };
  for (size_t done = 0; done < groups.size() && has_time(done);) {
    std::vector<std::vector<double>> paths(std::min(groups.size() - done, players.size()));
    for_each_in_order(paths.size(), effort.jobs, [&](size_t i, int worker) {
      Values values;
      for (const Tunable& tunable : groups[done + i]) {
        values[tunable.name] = format_number(changed_value(tunable));
      }
      paths[i] = players[worker].path_under(loaded, script, first, values, usual);
    });
    for (const std::vector<double>& path : paths) {
      const Group group = groups[done++];
      if (!path.empty() && !strays(path, usual)) continue;
      if (group.size() > 1) {
        groups.insert(groups.end(),
                      {group.first(group.size() / 2), group.subspan(group.size() / 2)});
      }
      if (group.size() == 1 && !path.empty()) found.push_back(group.front());
    }
  }
  std::ranges::stable_sort(found, std::greater(), &Tunable::merit);
  found.resize(std::min(found.size(), most_parameters));
  give_plain_names(found);
  return found;
}

}  // namespace hazumi
