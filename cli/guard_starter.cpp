#include "cli/guard_starter.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/game_starter.hpp"
#include "golden/check.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/engines/game_code.hpp"
#include "sim/guest/workspace.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/input_file.hpp"
#include "sim/io/interruption.hpp"
#include "sim/io/output_file.hpp"
#include "sim/load/engine.hpp"
#include "sim/load/keys/describe.hpp"
#include "sim/run/survey/parameters.hpp"
#include "sim/run/survey/survey.hpp"

namespace hazumi::cli {
namespace {

std::string parameters_of(const Survey& survey, const std::string& folder) {
  std::string text;
  for (const Tunable& tunable : survey.parameters) {
    const std::string file =
        tunable.needs_file
            ? ", file = " + json_string(path_from(folder, survey.code->path_of(tunable.file)))
            : "";
    text +=
        fmt::format("{} = {{ at = {}{} }}   # {} in {}\n", tunable.name, json_string(tunable.at),
                    file, format_number(tunable.value), printable(tunable.file));
  }
  return text.empty() ? "# gravity = \"GRAVITY = {}\"\n" : text;
}

/// The keys of one table that --set has given, as a scene in the folder writes them.
std::string typed_keys(Settings settings, const std::string& table, const std::string& folder) {
  std::string text;
  for (const Key& key : keys_of(settings, std::nullopt)) {
    const bool is_typed = settings.place_of({key.name}).file == "--set";
    if (!is_typed || !key.name.starts_with(table + '.') || key.parameter->has_wildcard() ||
        (key.name == "game.browser" && settings.sources.game.browser == true)) {
      continue;
    }
    Cell value = value_of(settings, key);
    const auto moved = [&](const Text& path) {
      const size_t start = key.name == "game.files" ? path.value.rfind(" = ") + 3 : 0;
      return path.value.substr(0, start) + path_from(folder, path.value.substr(start));
    };
    const Slot slot = key.slot(settings);
    if (const auto* list = std::get_if<std::vector<Text>*>(&slot);
        list != nullptr && (key.is(Trait::path) || key.name == "game.files")) {
      value =
          CellList{strings_of(**list, [&](const Text& path) { return json_string(moved(path)); })};
    } else if (key.is(Trait::path) ||
               (key.name == "game.runtime" && name_start(plain_text(value)) > 0)) {
      value = moved({plain_text(value)});
    }
    text += key.name.substr(table.size() + 1) + " = " + json_text(value) + '\n';
  }
  return text;
}

std::vector<StarterFile> files_of(const Survey& survey, const Settings& settings,
                                  const std::string& folder) {
  const GameSource& game = settings.sources.game;
  const std::string of_scene = typed_keys(settings, "scene", folder);
  std::string text = scene_opening(true) + (of_scene.empty() ? "" : "\n[scene]\n" + of_scene) +
                     keys_naming(game, folder) + typed_keys(settings, "game", folder);
  if (!survey.choices.empty()) text += "# The game needs its whole engine.\n";
  for (const auto& [key, value] : survey.choices) {
    if (!settings.places.contains("game." + key)) text += key + " = " + json_text(value) + '\n';
  }
  text += fmt::format("input = \"{}\"\n", timeline_name);
  if (!survey.scope.empty()) {
    text +=
        "scope = " + json_string(survey.scope) + "   # where the probes' variables are in sight\n";
  }
  for (const auto& [name, sent] : survey.buttons) {
    text += fmt::format("buttons.{} = {}\n", name, json_text(sent));
  }
  text +=
      "\n[game.probes]\n# Each is a column: an expression in the game's own language. hazumi "
      "inspect lists more.\n";
  for (const auto& [name, expression] : survey.probes) {
    text += json_string(name) + " = " + json_text(expression) + '\n';
  }
  text +=
      "\n[game.params]\n# Each is a number in the source, which --set, --vary, --free and play can "
      "then change.\n";

  const auto tick_text = [](int tick) { return std::to_string(tick); };
  return {
      {"scene.toml", text + parameters_of(survey, folder)},
      case_file(
          true,
          "frames = [" + join(strings_of(survey.tour.frames, tick_text), ", ") + "]\n" +
              (survey.probes.empty() ? "" : "trace = true   # and every probe of every tick\n")),
      {std::string(timeline_name),
       timeline_primer(std::string(game.kind->buttons)) + survey.tour.script.text}};
}

/// Lines for the end of a case that change the first parameter, or else take the buttons away.
std::string change_for(const Survey& survey) {
  if (survey.parameters.empty()) {
    return fmt::format("[game]\nkeys = \"{}\"\n", survey.tour.script.ticks);
  }
  const Tunable& first = survey.parameters.front();
  return fmt::format("[game.params]\n{} = {}\n", first.name, format_number(changed_value(first)));
}

/// Records the guard, and returns whether it then fails for a changed game. Throws if it cannot be
/// recorded, as when the game does not repeat itself.
bool is_seen_to_fail(Survey survey, const Settings& settings, const RunOptions& options) {
  // A frame may take seconds in software, and each is drawn four times here.
  const std::vector<int> frames = survey.tour.frames;
  if (frames.size() > 2) survey.tour.frames = {frames[frames.size() / 2], frames.back()};
  const Workspace workspace;
  const std::string& folder = workspace.path();
  const GuestServices services = console_services(true);
  golden::CheckOptions check{
      .update = true, .jobs = options.jobs, .allow_run = true, .services = services.silenced()};
  check.services.warn = services.warn;
  const auto write_guard = [&] {
    for (const auto& [name, bytes] : files_of(survey, settings, folder)) {
      write_file(joined(folder, name), bytes);
    }
  };
  write_guard();
  const std::string path = joined(folder, "case.toml");
  Warnings unsaid;
  check_suite({{path}}, check, ignore_progress, unsaid);
  // A parameter moves the player, so the trace must show it.
  if (!survey.parameters.empty()) survey.tour.frames.clear();
  write_guard();
  write_file(path, read_bytes(path) + change_for(survey));
  check.update = false;
  check.services = services.silenced();
  try {
    return contains(check_suite({{path}}, check, ignore_progress, unsaid).front().findings,
                    golden::Finding::Status::different, &golden::Finding::status);
  } catch (const Error&) {  // without its buttons, a game may stay where a probe never has a value
    if (!survey.parameters.empty() || interruption() != 0) throw;
    return true;
  }
}

std::string keys_text(const Player& player) {
  const std::array<std::pair<const char*, const std::string&>, 5> roles{{{"left", player.left},
                                                                         {"right", player.right},
                                                                         {"up", player.up},
                                                                         {"down", player.down},
                                                                         {"jump", player.jump}}};
  std::vector<std::string> parts;
  for (const auto& [role, key] : roles) {
    if (!key.empty()) parts.push_back(key == role ? key : fmt::format("{} ({})", role, key));
  }
  parts.insert(parts.end(), player.other_keys.begin(), player.other_keys.end());
  return join(parts, ", ");
}

std::string summary_of(const Survey& survey, const std::string& game) {
  std::string text;
  if (const std::optional<Player>& player = survey.player) {
    const std::string start =
        player->way_in.ticks > 100 ? fmt::format(", from tick {} on", player->way_in.ticks) : "";
    text = fmt::format("player:      {}{}{}\nkeys:        {}\nparameters:  {}\n",
                       printable(player->x.value_or(player->y.value_or(Variable{})).expression),
                       player->is_y_up ? ", with y pointing up" : "", start, keys_text(*player),
                       survey.parameters.empty()
                           ? "none was found"
                           : join(strings_of(survey.parameters, &Tunable::name), ", "));
  } else {
    text = fmt::format(
        "No player was found: nothing that hazumi can see follows the keys that it tried.\n"
        "  To show the way into the game:  hazumi play {0} -o way.keys, and then init again with "
        "-i way.keys\n"
        "  To look for probes yourself:    hazumi inspect {0}\n",
        shell_path(game));
  }
  const std::string columns = join(strings_of(survey.probes, &Record::value_type::first), ", ");
  return text + fmt::format("guarded:     {} in {}{}\n",
                            counted(std::ssize(survey.tour.frames), "frame"),
                            counted(survey.tour.script.ticks, "tick"),
                            columns.empty() ? "" : ", and " + columns);
}

}  // namespace

Guard guard_for(const RunOptions& options, const Scene& scene, const std::string& folder) {
  for (const auto& [key, place] : scene.settings.places) {
    const bool is_found = std::ranges::any_of(
        words_of("game.probes. game.params. game.scope game.input game.keys"),
        [&name = key](std::string_view start) { return name.starts_with(start); });
    if (place.file == "--set" &&
        (is_found || !(key.starts_with("game.") || key.starts_with("scene.")))) {
      throw Error(place, "init does not take " + key, "add it to the scene that init writes");
    }
  }
  const GuestServices services = console_services(options.quiet);
  const Survey survey = survey_game(options.request, services, options.jobs);
  services.note("trying the guard");
  const std::string change =
      survey.parameters.empty() ? "the timeline" : survey.parameters.front().name;
  std::string summary = summary_of(survey, options.request.scene);
  if (is_seen_to_fail(survey, scene.settings, options)) {
    summary += "proved:      the check fails when " + change + " is changed\n";
  } else if (survey.player) {
    throw Error("the guard did not notice a change to " + change, "the game may not repeat itself");
  } else {
    summary +=
        "not proved:  the check still passes when the timeline is changed, so it guards only how "
        "the game looks\n";
  }
  return {files_of(survey, scene.settings, folder), summary, !survey.player};
}

}  // namespace hazumi::cli
