#include "cli/game_starter.hpp"

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/load/built_in.hpp"
#include "sim/load/document.hpp"
#include "sim/load/engine.hpp"

namespace hazumi::cli {
namespace {

/// A few seconds of the buttons that the game says it has, or else of the usual ones.
std::string sample_timeline(std::vector<std::string> buttons) {
  std::erase_if(buttons, [](const std::string& name) { return !is_identifier(name); });
  const bool is_platformer = contains(buttons, "right") && contains(buttons, "jump");
  if (buttons.empty() || is_platformer) return "20\n30 right\n25 right jump\n45 right\n30\n";
  std::string spans = "20\n";
  for (size_t i = 0; i < std::min<size_t>(buttons.size(), 4); ++i) {
    spans += "30 " + buttons[i] + "\n20\n";
  }
  return spans;
}

std::string parameters_text(const Record& announced) {
  std::string text =
      "\n[game.params]\n"
      "# What is set here is sent to the game, in place of its own value. So leave a # on any "
      "that\n"
      "# check is to guard in the game's source.";
  if (announced.empty()) {
    return text + " The game has announced none; name one to tune it:\n# gravity = 0.5\n";
  }
  text += " --set, --vary and --free take these names either way.\n";
  for (const auto& [name, value] : announced) {
    text += fmt::format("# {} = {}\n", name, json_text(value));
  }
  return text;
}

constexpr std::string_view look_primer = R"(
# The game sends no pictures, so each NAME.x and NAME.y is drawn as a box with its feet there. An
# actor of that name lends it a sprite and squash, and a [level] gives it scenery:
# [actors.player]
# kind = "platformer"
# squash.depth = 0.4
)";

struct WebExample {
  std::string_view name;
  std::string_view file;
  std::string_view keys;
};

constexpr std::array<WebExample, 2> web_examples{
    {{"sketch", "sketch.js", R"toml(
[game.probes]
"ball.x" = "ball.x"
"ball.y" = "ball.y"

[game.params]
depth = { at = "impact * {}" }   # try --vary depth=0.3,0.6,0.9 --grid 3
)toml"},
     {"page", "page.html", R"toml(keys = "25 right; 20 right jump; 30 right; 45"

[game.probes]
"player.x" = "player.x"
"player.y" = "player.y"
"player.on_ground" = "player.on_ground"

[game.params]
gravity = { at = "const GRAVITY = {}" }   # try --vary gravity=0.3,0.4,0.5 --grid 3
jump_speed = { at = "const JUMP_SPEED = {}" }
)toml"}}};

}  // namespace

std::string scene_opening(bool runs) {
  return fmt::format(
      "# A hazumi scene for your own game. Draw it with:  hazumi render scene.toml{} -o "
      "run.gif\nformat = {}\n",
      runs ? " --allow-run" : "", scene_format);
}

std::vector<StarterFile> example_files(std::string_view name) {
  const auto example = std::ranges::find(web_examples, name, &WebExample::name);
  if (example == web_examples.end()) return {};
  const std::string file(example->file);
  return {{"scene.toml", fmt::format("{}\n[game]\nweb = {}\n{}", scene_opening(true),
                                     json_string(file), example->keys)},
          case_file(true),
          {file, built_in_bytes(std::string(built_in_prefix) + "web/" + file)}};
}

std::string keys_naming(const GameSource& game, const std::string& folder) {
  if (!game.recording.empty()) {
    return "\n[game]\nrecording = " + json_string(path_from(folder, resolve_path(game.recording))) +
           '\n';
  }
  if (const Engine* engine = game.kind) {
    return fmt::format("\n[game]\n{} = {}\n{}", engine->key.substr(5),
                       json_string(path_from(folder, resolve_path(game.entry))),
                       game.browser == true ? "browser = true\n" : "");
  }
  const CellList words{
      strings_of(game.command, [](const Text& word) { return json_string(word.value); })};
  const std::string& home = game.command.front().folder;
  const std::string way = path_from(folder, home.empty() ? "." : home);
  return "\n[game]\ncommand = " + json_text(words) + '\n' +
         (way == "." ? "" : fmt::format("folder = {}   # where it starts\n", json_string(way)));
}

std::vector<StarterFile> game_starter_files(const Game& game, const Scene& scene,
                                            const std::string& opening) {
  const About& about = game.about();
  const GameSource& source = scene.settings.sources.game;
  const bool runs = source.recording.empty();
  const Engine* engine = source.kind;
  std::vector<StarterFile> files{
      {"scene.toml"},
      case_file(runs, about.canvas.empty() && about.actors.empty() ? "trace = true\n" : "")};
  const std::string columns = printable(join(strings_of(game.columns(), &Column::name), ", "));
  std::string text = scene_opening(runs) + opening + "# Its columns: " + columns + '\n';
  if (!about.choices.empty()) text += "# The game needs its whole engine.\n";
  for (const auto& [key, value] : about.choices) text += key + " = " + json_text(value) + '\n';
  if (runs && source.input.empty() && source.keys.empty()) {
    text += fmt::format("input = \"{}\"\n", timeline_name);
    const std::string buttons = engine != nullptr       ? std::string(engine->buttons)
                                : about.buttons.empty() ? "any names"
                                                        : printable(join(about.buttons, ", "));
    files.push_back(
        {std::string(timeline_name), timeline_primer(buttons) + sample_timeline(about.buttons)});
  }
  if (runs) {
    text += "# buttons.jump = \"Space\"   # what the game is sent for a button, if not its name\n" +
            (engine != nullptr ? "" : parameters_text(about.parameters));
  }
  if (about.canvas.empty()) text += look_primer;
  files.front().bytes = text;
  return files;
}

}  // namespace hazumi::cli
