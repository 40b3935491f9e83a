#include "sim/run/survey/survey.hpp"

#include "sim/base/strings.hpp"
#include "sim/engines/devices.hpp"
#include "sim/engines/game_code.hpp"
#include "sim/engines/launch_plan.hpp"
#include "sim/io/interruption.hpp"
#include "sim/load/engine.hpp"
#include "sim/load/game_content.hpp"
#include "sim/load/import.hpp"
#include "sim/run/cue.hpp"
#include "sim/run/route.hpp"
#include "sim/run/scripted_run.hpp"
#include "sim/run/survey/parameters.hpp"

namespace hazumi {
namespace {

/// With the proof of its guard, a survey of this length takes about a minute.
constexpr auto time_for_a_survey = std::chrono::seconds(42);

std::optional<Script> typed_beginning(const SceneRequest& request, const LoadedGame& loaded) {
  if (!request.input && !request.keys) return std::nullopt;
  FileCache files;
  Warnings unsaid;
  const Scene scene = settled(loaded.game(), load_scene(request, files, unsaid), unsaid);
  const Route route = route_of(*scene.timeline, limits::ticks.most);
  return Script{script_of(route, scene.timeline->names), static_cast<int>(route.size())};
}

/// Gives each of the player's keys the name of its known button, and notes what that is to send.
void name_buttons(Survey& survey, const LoadedGame& loaded) {
  const Engine& engine = *loaded.scene().settings.sources.game.kind;
  const Scene scene = loaded.variant(survey.tour.script.text, {});
  for (const GameButton& button : scene.settings.sources.game.buttons) {
    survey.buttons.emplace_back(button.name, button.sent.value);
  }
  if (!survey.player) return;
  const Player& player = *survey.player;
  const std::array keys{player.left, player.right, player.up, player.down, player.jump};
  Timeline timeline = *scene.timeline;
  const ButtonNames names = button_names_of(scene);
  for (size_t i = 0; i < keys.size(); ++i) {
    const std::optional<Button> key = names.find(keys[i]);
    // A known button that the tour presses for something else keeps its meaning.
    if (!key || timeline.used().has(static_cast<Button>(i)) || is_among(keys[i], pointer_buttons)) {
      continue;
    }
    std::erase_if(survey.buttons, [&](const auto& each) { return each.first == keys[i]; });
    survey.buttons.emplace_back(button_names[i],
                                mapping_of(scene, keys[i]).value_or(engine.key_for(keys[i])));
    timeline.names[static_cast<size_t>(*key)] = button_names[i];
  }
  survey.tour.script.text = script_of(route_of(timeline, limits::ticks.most), timeline.names);
}

/// The request for the scene that the survey describes so far.
SceneRequest request_for(SceneRequest request, const Survey& survey) {
  request.input.reset();
  request.keys = survey.tour.script.text;
  for (const auto& [name, sent] : survey.buttons) {
    request.sets.push_back(assignment_of("game.buttons." + name, sent));
  }
  for (const auto& [name, text] : survey.probes) {
    request.sets.push_back(assignment_of("game.probes." + name, text));
  }
  if (!survey.scope.empty()) request.sets.push_back(assignment_of("game.scope", survey.scope));
  return with_parameters(request, survey.parameters, *survey.code);
}

Scene scene_for(const SceneRequest& request, const Survey& survey) {
  FileCache files;
  Warnings unsaid;
  return load_scene(request_for(request, survey), files, unsaid);
}

/// Plays a scene's timeline, and perhaps draws its end. Throws unless every probe gives a value.
void rehearse(Game& game, const Scene& scene, bool draws) {
  ScriptedRun run(game, {}, draws);
  run.restart(scene);
  run.advance_to(static_cast<int>(scene.timeline->length()));
  if (draws) game.picture();
  game.finish();
}

/// Whether some work with the game ends without an error.
template <class Work>
bool succeeds(GuestServices services, const Work& work) {
  services.shows_errors = false;
  try {
    stepping_aside(services, work);
    return true;
  } catch (const Error&) {
    stop_if_interrupted();
    return false;
  }
}

/// Keeps as many of the probes as work together, and returns whether the player's is among them.
bool settle_probes(const SceneRequest& request, Survey& survey, const GuestServices& services) {
  const auto rehearsal = [&](const GuestServices& chosen) {
    const Scene scene = scene_for(request, survey);
    rehearse(*open_game(scene, chosen), scene, false);
  };
  if (survey.probes.empty() || succeeds(services, rehearsal)) return true;
  for (const auto& probe : std::exchange(survey.probes, {})) {
    survey.probes.push_back(probe);
    if (succeeds(services, rehearsal)) continue;
    survey.probes.pop_back();
    if (survey.probes.empty() && survey.player) return false;
  }
  return true;
}

/// Looks for parameters among the `most` likeliest numbers. It returns false if the game fails with
/// those as holes, or with the probes.
bool add_parameters(const SceneRequest& request, Survey& survey, const GuestServices& services,
                    size_t most, const Effort& effort) {
  return succeeds(services, [&](const GuestServices& chosen) {
    std::vector<Tunable> candidates = find_tunables(survey.code->files(), most);
    // The guard cannot run once a hole's text is edited, so that should have little else in it.
    std::erase_if(candidates, [](const Tunable& each) {
      return each.is_borrowed || each.merit < (each.has_neighbour ? 10 : 2);
    });
    survey.parameters = find_parameters(request_for(request, survey), chosen, candidates,
                                        *survey.code, survey.player->way_in.ticks, effort);
  });
}

/// Finds a player's parameters, and returns whether the probes of that player work. They nearly
/// always do, so they are only rehearsed by themselves if the search fails.
bool settle_player(const SceneRequest& request, Survey& survey, const GuestServices& services,
                   const Effort& effort) {
  constexpr size_t many = 64;
  constexpr size_t few = 8;
  if (add_parameters(request, survey, services, many, effort)) return true;
  const size_t probes = survey.probes.size();
  if (!settle_probes(request, survey, services)) return false;
  // Some number that looks like a parameter may stand where the game cannot be built with one.
  if (survey.probes.size() == probes || !add_parameters(request, survey, services, many, effort)) {
    add_parameters(request, survey, services, few, effort);
  }
  return true;
}

Survey survey_of(const std::optional<Player>& player, Tour tour, const LoadedGame& loaded) {
  const auto probes = choose_probes(player.value_or(Player{}), tour);
  Survey survey{.player = player, .tour = tour, .code = loaded.game().about().code};
  name_buttons(survey, loaded);
  if (!probes.empty()) survey.scope = probes.front().second.scope.text_in(*survey.code);
  for (const auto& [name, variable] : probes) survey.probes.emplace_back(name, variable.expression);
  return survey;
}

Survey survey_by_experiment(const SceneRequest& request, const GuestServices& services,
                            const Effort& effort) {
  GuestServices listing = services;
  listing.lists_values = true;
  const LoadedGame loaded(request, listing);
  Experiments experiments(loaded, effort.jobs);
  const WayIn way = find_way_in(experiments, typed_beginning(request, loaded));
  for (const Player& player : find_players(experiments, way)) {
    Survey survey = survey_of(player, choose_tour(experiments, player), loaded);
    services.note("looking for the numbers that move it");
    if (settle_player(request, survey, services.silenced(), effort)) return survey;
  }
  Survey survey = survey_of(std::nullopt, blind_tour(experiments, way), loaded);
  settle_probes(request, survey, services);
  return survey;
}

/// The keys that hazumi chooses for a run with pictures. A fast path may step aside only once it
/// has to draw, so it is made to.
Record choices_for(const Scene& scene, GuestServices services) {
  services.expects_pictures = true;
  return stepping_aside(services, [&](const GuestServices& chosen) {
    const LaunchPlan plan = launch_plan_for(scene, chosen);
    if (plan.may_step_aside) rehearse(*open_game(scene, chosen), scene, true);
    return plan.chosen_keys;
  });
}

}  // namespace

Survey survey_game(const SceneRequest& request, const GuestServices& services, int jobs) {
  const Effort effort{jobs, std::chrono::steady_clock::now() + time_for_a_survey};
  // The guard's own run will say what the game has to, once.
  GuestServices quiet = services.silenced();
  quiet.note = once_each(services.note);
  quiet.note("looking for the player and its keys");
  Survey survey = stepping_aside(quiet, [&](const GuestServices& chosen) {
    quiet.has_stepped_aside = chosen.has_stepped_aside;
    return survey_by_experiment(request, chosen, effort);
  });
  survey.choices = choices_for(scene_for(request, survey), quiet.silenced());
  return survey;
}

}  // namespace hazumi
