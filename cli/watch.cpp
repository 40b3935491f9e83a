#include "cli/watch.hpp"

#include <cerrno>
#include <chrono>
#include <thread>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/interruption.hpp"
#include "sim/io/read_log.hpp"

namespace hazumi::cli {
namespace {

/// A command's flags hold what they have taken, so each run needs the command anew.
Outcome run_afresh(const Command& used, std::vector<Argument> arguments) {
  const std::vector<Command> commands = all_commands();
  const Command& command = *std::ranges::find(commands, used.name, &Command::name);
  for (Argument& argument : arguments) {
    argument.flag = &command.flags[argument.flag - used.flags.data()];
  }
  return run_command(command, std::move(arguments));
}

std::string look_after_a_while() {
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  stop_if_interrupted();
  return read_log::take_change();
}

/// An editor may take several steps to save, so it also waits for quiet.
std::string wait_for_change() {
  std::string changed;
  while (changed.empty()) changed = look_after_a_while();
  for (int looks = 0; looks < 10 && !look_after_a_while().empty();) ++looks;
  return changed;
}

}  // namespace

Flag watch_flag() {
  return {"--watch", "", "Run again whenever a file that was read changes, until Ctrl-C",
          [](const std::string&) {}};
}

Outcome watch(const Command& command, const std::vector<Argument>& arguments) {
  for (const char* name : {"SCENE", "--input"}) {
    const Argument* given = find_argument(arguments, name);
    if (given != nullptr && given->word == "-") {
      throw Error("--watch cannot read stdin again", "name a file");
    }
  }
  for (;;) {
    read_log::begin();
    try {
      const Outcome outcome = run_afresh(command, arguments);
      if (!read_log::end()) {
        Warnings warnings{{{}, "no file was read, so there is nothing to --watch"}};
        print_warnings(warnings);
        return outcome;
      }
    } catch (const Error& error) {
      if (!read_log::end() || interruption() != 0 || error.system_code == EPIPE) throw;
      print_error(error);
    }
    print_note("watching for changes; Ctrl-C stops");
    print_note(printable(wait_for_change()) + " changed");
  }
}

}  // namespace hazumi::cli
