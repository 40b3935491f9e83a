#include "sim/run/survey/survey.hpp"

#include "sim/base/strings.hpp"
#include "sim/engines/devices.hpp"
#include "sim/engines/game_code.hpp"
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
  return request;
}

/// Plays the tour with its probes, and perhaps its frames. Throws unless every probe gives a value.
Record rehearse(const SceneRequest& request, const Survey& survey, GuestServices services,
                bool draws) {
  FileCache files;
  Warnings unsaid;
  const Scene scene = load_scene(request_for(request, survey), files, unsaid);
  services.expects_pictures = draws;
  return with_game(scene, services, [&](Game& game) {
    if (draws && !game.about().may_step_aside) return game.about().choices;
    ScriptedRun run(game, {}, draws);
    run.restart(scene);
    run.advance_to(survey.tour.script.ticks);
    if (draws) game.picture();
    game.finish();
    return game.about().choices;
  });
}

/// Takes as many of the probes as work together, and returns whether the first is among them.
bool settle_probes(const SceneRequest& request, Survey& survey, const GuestServices& services,
                   const std::vector<std::pair<std::string, Variable>>& probes) {
  const auto works = [&] {
    try {
      rehearse(request, survey, services, false);
      return true;
    } catch (const Error&) {
      stop_if_interrupted();
      return false;
    }
  };
  survey.scope = probes.empty() ? "" : probes.front().second.scope.text_in(*survey.code);
  survey.probes.clear();
  for (const auto& [name, variable] : probes) survey.probes.emplace_back(name, variable.expression);
  if (probes.empty() || works()) return true;
  survey.probes.clear();
  for (const auto& [name, variable] : probes) {
    survey.probes.emplace_back(name, variable.expression);
    if (works()) continue;
    survey.probes.pop_back();
    if (survey.probes.empty() && survey.player) return false;
  }
  return true;
}

Survey find_player_and_tour(const SceneRequest& request, const GuestServices& services, int jobs) {
  GuestServices listing = services;
  listing.lists_values = true;
  const LoadedGame loaded(request, listing);
  Experiments experiments(loaded, jobs);
  const WayIn way = find_way_in(experiments, typed_beginning(request, loaded));
  const auto describe = [&](const std::optional<Player>& player,
                            Tour tour) -> std::optional<Survey> {
    const auto probes = choose_probes(player.value_or(Player{}), tour);
    Survey survey{.player = player, .tour = tour, .code = loaded.game().about().code};
    name_buttons(survey, loaded);
    return settle_probes(request, survey, services, probes) ? std::optional(survey) : std::nullopt;
  };
  for (const Player& player : find_players(experiments, way)) {
    if (auto survey = describe(player, choose_tour(experiments, player))) return *survey;
  }
  return describe(std::nullopt, blind_tour(experiments, way)).value();
}

}  // namespace

Survey survey_game(const SceneRequest& request, const GuestServices& services, int jobs,
                   const Say& say) {
  // The guard's own run will say what the game has to, once.
  GuestServices quiet = services.silenced();
  quiet.note = once_each(services.note);
  say("looking for the player and its keys");
  Survey survey = stepping_aside(quiet, [&](const GuestServices& chosen) {
    quiet.has_stepped_aside = chosen.has_stepped_aside;
    return find_player_and_tour(request, chosen, jobs);
  });
  quiet = quiet.silenced();
  survey.choices = rehearse(request, survey, quiet, true);
  if (!survey.player) return survey;

  say("looking for the numbers that move it");
  // Some number that looks like a parameter may stand where the game cannot be built with one.
  for (const size_t most : {64, 8}) {
    try {
      std::vector<Tunable> candidates = find_tunables(survey.code->files(), most);
      // The guard cannot run once a hole's text is edited, so that should have little else in it.
      std::erase_if(candidates, [](const Tunable& each) {
        return each.is_borrowed || each.merit < (each.has_neighbour ? 10 : 2);
      });
      survey.parameters = stepping_aside(quiet, [&](const GuestServices& chosen) {
        return find_parameters(request_for(request, survey), chosen, candidates, *survey.code,
                               survey.player->way_in.ticks, jobs);
      });
      break;
    } catch (const Error&) {
      stop_if_interrupted();
    }
  }
  return survey;
}

}  // namespace hazumi
