#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/play/exports.hpp"
#include "cli/play/player.hpp"
#include "cli/play/server.hpp"
#include "cli/shared_flags.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/interruption.hpp"
#include "sim/io/output_file.hpp"
#include "sim/io/read_log.hpp"
#include "sim/load/game_content.hpp"
#include "sim/os/machine.hpp"
#include "sim/run/cue.hpp"

namespace hazumi::cli {
namespace play {
namespace {

struct PlayArguments : RunOptions {
  std::string output;
  int port = 0;
  bool no_open = false;
  std::vector<std::string> game_words;  ///< those that `render` needs to play the same game
};

void note_game_words(PlayArguments& options, const Command&, std::vector<Argument>& arguments) {
  for (const auto& [flag, word, place] : arguments) {
    if (flag->positional()) {
      options.game_words.push_back(word.starts_with('-') ? "./" + word : word);
    }
    if (!is_among(flag->name, "--set --allow-run --probe --param --browser")) continue;
    options.game_words.push_back(flag->name);
    if (!flag->value.empty()) options.game_words.push_back(word);
  }
}

/// Returns whether the output is the very file that the timeline begins with, which is allowed.
bool check_output(const PlayArguments& options, const FileCache& files) {
  if (options.output.empty()) return false;
  check_writable(options.output);
  if (is_folder(options.output)) throw system_error("write", options.output, EISDIR);
  const std::optional<std::string>& input = options.request.input;
  if (input && real_path(*input) == real_path(options.output)) return true;
  files.protect_from(options.output);
  return false;
}

/// The scene's own timeline is not played, but one that was typed is the beginning.
InputLog beginning_of(const Scene& scene, const Game& game) {
  Warnings warnings;
  InputLog log(button_names_of(scene),
               scene.is_timeline_typed ? *settled(game, scene, warnings).timeline : Timeline{});
  print_warnings(warnings);
  return log;
}

Outcome play(PlayArguments options) {
  if (options.request.scene == "-") {
    throw Error("play cannot read a scene from stdin", "name a file");
  }
  if (options.output == "-") options.output.clear();
  read_log::begin();
  FileCache files;
  const Scene scene = options.load(files);
  const GameSource& source = scene.settings.sources.game;
  if (source.is_given() ? !source.runs_code() : !driven_actor(scene.settings)) {
    throw Error("nothing in this scene takes input",
                "play needs a game, or a platformer that has no behaviour tree");
  }
  const bool is_continued = check_output(options, files);

  Outbox outbox;
  std::atomic<int> notices = 0;
  const auto tell = [&](const std::string& text) {
    outbox.post("notice", {{"text", text}, {"number", ++notices}});
  };
  GuestServices services = console_services(options.quiet, 1);
  services.warn = [&, warn = services.warn](const std::string& text) {
    warn(text);
    tell(text);
  };
  std::shared_ptr<const LoadedGame> loaded;
  const InputLog log = stepping_aside(services, [&](const GuestServices& chosen) {
    services.has_stepped_aside = chosen.has_stepped_aside;
    loaded = std::make_shared<const LoadedGame>(options.request, chosen);
    return beginning_of(scene, loaded->game());
  });
  check_output(options, files);  // now that the game has read its own

  Tuner tuner(options.request, console_services(true), outbox);
  Session session(loaded, log, outbox, tuner);
  Exports exports(options.game_words, options.output, is_continued ? log.script() : "", outbox);
  const Server server(options.port, outbox, [&](const Json& command) {
    try {
      if (command.at("do") == "save") exports.save(session.snapshot());
      if (command.at("do") == "export") exports.render(session.snapshot());
      session.take(command);
      if (command.at("do") != "input") exports.describe(session.snapshot());
    } catch (const Error& error) {
      tell(text_of(error));
    }
  });
  print_note(options.quiet ? server.address() : "play at " + server.address() + "  (Ctrl-C stops)");
  if (!options.no_open) os::open_in_browser(server.address());

  std::thread player(play_orders, std::ref(session), std::move(loaded), options.request, services);
  for (int turn = 0; interruption() == 0; ++turn) {
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
    if (turn % 8 != 0) continue;
    if (!read_log::take_change().empty()) session.reload();
    exports.describe(session.snapshot());
  }
  session.stop();
  exports.save_at_the_end(session.snapshot());
  player.join();
  return Outcome::done;
}

}  // namespace
}  // namespace play

Command play_command() {
  const auto options = std::make_shared<play::PlayArguments>();
  Command command{"play",
                  "Play a game in a local page, keep the timeline, and tune it as you watch"};
  command.flags = {
      scene_argument(options->request),
      text_flag("--output", "FILE",
                "Where Save and Ctrl-C write the timeline; by default, Ctrl-C prints it",
                options->output)
          .with_letter('o'),
      integer_flag("--port", "The port on 127.0.0.1; by default, any that is free", {1, 65'535},
                   options->port),
      switch_flag("--no-open", "Only print the page's address", options->no_open),
  };
  command.add(run_flags(*options));
  std::erase_if(command.flags,
                [](const Flag& flag) { return is_among(flag.name, "--ticks --jobs"); });
  command.examples = {{"Record a timeline", "hazumi play player -o run.keys"},
                      {"Go on from where it ends", "hazumi play player -i run.keys -o run.keys"}};
  command.complete = std::bind_front(play::note_game_words, std::ref(*options));
  command.run = [options] { return play::play(*options); };
  return command;
}

}  // namespace hazumi::cli
