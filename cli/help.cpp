#include "cli/help.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"

namespace hazumi::cli {
namespace {

constexpr size_t page_width = 100;

/// A term, and its meaning wrapped in a column that starts at `indent`.
std::string definition(const std::string& term, const std::string& meaning, size_t indent) {
  std::string text;
  std::string line = fmt::format("  {:<{}} ", term, indent - 4);
  for (const std::string_view word : words_of(meaning)) {
    if (line.size() + 1 + word.size() > page_width) {
      text += line + '\n';
      line.assign(indent - 1, ' ');
    }
    line.append(" ").append(word);
  }
  return text + line + '\n';
}

std::string examples_of(const std::vector<Example>& examples) {
  std::string text = "\nExamples:\n";
  for (const Example& example : examples) {
    text += fmt::format("  # {}\n  {}\n", example.purpose, example.command);
  }
  return text;
}

}  // namespace

std::string usage_of(const Command& command) {
  std::string usage = "hazumi " + command.name;
  for (const Flag& flag : command.flags) {
    if (!flag.positional() && !flag.required) continue;
    const std::string word = (flag.positional() ? flag.name : flag.name + " " + flag.value) +
                             (flag.repeats ? "..." : "");
    usage += flag.required ? " " + word : " [" + word + "]";
  }
  return usage + " [options]";
}

std::string spelling_of(const Flag& flag) {
  if (flag.positional()) return flag.name;
  return (flag.letter != 0 ? std::string{'-', flag.letter, ',', ' '} : "") + flag.name +
         (flag.value.empty() ? "" : " " + flag.value);
}

std::string help_for(const Command& command) {
  constexpr size_t indent = 28;
  std::string text = fmt::format("{}.\n\nUsage: {}\n\n", command.summary, usage_of(command));
  for (const Flag& flag : command.flags) text += definition(spelling_of(flag), flag.help, indent);
  return text + definition("-h, --help", "Show this help", indent) + examples_of(command.examples);
}

std::string help_for(const std::vector<Command>& commands) {
  std::string text = fmt::format("hazumi: a {}.\n\nUsage: hazumi COMMAND [options]\n\n", tagline);
  std::vector<Example> examples;
  for (const Command& command : commands) {
    text += definition(command.name, command.summary, 14);
    if (examples.size() < 3) examples.push_back(command.examples.front());
  }
  return text + examples_of(examples) +
         "\n'hazumi COMMAND --help' describes a command, and 'hazumi --version' names the "
         "version.\n"
         "Exit status: 0 done or the same, 1 a difference or a missed target, 2 an error.\n";
}

}  // namespace hazumi::cli
