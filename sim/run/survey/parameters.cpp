#include "sim/run/survey/parameters.hpp"

#include <chrono>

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
constexpr auto most_time = std::chrono::seconds(12);
constexpr size_t most_parameters = 12;

/// One game, which plays variant after variant.
class PathPlayer {
 public:
  /// The player's x and y on each tick, or nothing if the game fails.
  std::vector<double> path_under(const LoadedGame& loaded, const std::string& script,
                                 const Values& values) {
    std::vector<double> path;
    try {
      scene_ = loaded.variant(script, values);
      if (!game_) game_ = loaded.game().another(scene_);
      Watchlist watched;
      for (const char* name : {"player.x", "player.y"}) watched.add_if_any(game_->column(name));
      const auto keep = [&](const Rows& rows) {
        for (int row = 0; row < rows.count(); ++row) {
          for (const double cell : rows[row]) path.push_back(std::isnan(cell) ? 0 : cell);
        }
      };
      ScriptedRun(*game_, watched)
          .play(scene_, static_cast<int>(scene_.timeline->length()), Start::reused, ignore_progress,
                keep);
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
  if (tunable.needs_file)
    keys.emplace_back("game.params." + tunable.name + ".file", code.path_of(tunable.file));
  return keys;
}

double changed_value(const Tunable& tunable) {
  const double value = tunable.value;
  return tunable.is_whole
             ? value + std::copysign(std::max(1.0, std::round(std::abs(value) / 10)), value)
             : value * 1.125;
}

std::vector<Tunable> find_parameters(SceneRequest request, const GuestServices& services,
                                     const std::vector<Tunable>& candidates, const GameCode& code,
                                     int jobs) {
  for (const Tunable& tunable : candidates) {
    for (const auto& [key, value] : keys_for(tunable, code))
      request.sets.push_back(assignment_of(key, value));
  }
  const std::string script = request.keys.value_or("");
  const LoadedGame loaded(request, services);
  std::vector<PathPlayer> players(jobs);
  const std::vector<double> usual = players.front().path_under(loaded, script, {});
  if (usual.empty()) throw Error("the game fails once its numbers are parameters");

  using Group = std::span<const Tunable>;
  std::vector<Group> groups;
  for (size_t i = 0; i < candidates.size(); i += groups.back().size()) {
    groups.push_back(
        Group(candidates)
            .subspan(i, std::min(i < tried_alone ? 1 : group_size, candidates.size() - i)));
  }
  std::vector<Tunable> found;
  for (size_t done = 0;
       done < std::min(groups.size(), most_runs) && found.size() < most_parameters;) {
    std::vector<std::vector<double>> paths(std::min(groups.size(), most_runs) - done);
    for_each_in_order(paths.size(), jobs, [&](size_t i, int worker) {
      Values values;
      for (const Tunable& tunable : groups[done + i])
        values[tunable.name] = format_number(changed_value(tunable));
      paths[i] = players[worker].path_under(loaded, script, values);
    });
    for (const std::vector<double>& path : paths) {
      const Group group = groups[done++];
      if (path == usual) continue;
      if (group.size() > 1)
        groups.insert(groups.end(),
                      {group.first(group.size() / 2), group.subspan(group.size() / 2)});
      if (group.size() == 1 && !path.empty()) found.push_back(group.front());
    }
  }
  std::ranges::stable_sort(found, std::greater(), &Tunable::merit);
  found.resize(std::min(found.size(), most_parameters));
  return found;
}

}  // namespace hazumi
