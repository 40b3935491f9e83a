#include "cli/command.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/base/error.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/load/literal.hpp"

namespace hazumi::cli {

const Argument* find_argument(const std::vector<Argument>& arguments, std::string_view name) {
  const auto found = std::ranges::find_if(
      arguments, [&](const Argument& argument) { return argument.flag->name == name; });
  return found == arguments.end() ? nullptr : &*found;
}

Outcome run_command(const Command& command, std::vector<Argument> arguments) {
  if (command.complete) command.complete(command, arguments);
  for (const Flag& flag : command.flags) {
    if (flag.required && find_argument(arguments, flag.name) == nullptr) {
      throw Error(command.name + " needs " + flag.name, "see 'hazumi " + command.name + " --help'");
    }
    for (const Argument& argument : arguments) {
      if (argument.flag == &flag) blaming(argument.place, [&] { flag.take(argument.word); });
    }
  }
  return command.run();
}

Flag switch_flag(std::string name, std::string help, bool& field) {
  return {std::move(name), "", std::move(help), [&field](const std::string&) { field = true; }};
}

Flag texts_flag(std::string name, std::string value, std::string help,
                std::vector<std::string>& field) {
  Flag flag{std::move(name), std::move(value), std::move(help),
            [&field](const std::string& text) { field.push_back(text); }};
  flag.repeats = true;
  return flag;
}

Flag list_flag(std::string name, std::string value, std::string help,
               std::vector<std::string>& field) {
  Flag flag = texts_flag(std::move(name), std::move(value), std::move(help), field);
  flag.take = [&field, name = flag.name](const std::string& text) {
    for (std::string& item : split_list(text)) {
      if (item.empty()) throw Error(name + " has an empty name, in " + in_quotes(text));
      field.push_back(std::move(item));
    }
  };
  return flag;
}

size_t choose(const std::string& flag, const std::string& word,
              const std::vector<std::string>& choices) {
  const auto found = std::ranges::find(choices, lower_case(word));
  if (found == choices.end()) {
    throw Error(fmt::format("{} cannot be {}", flag, in_quotes(word)), suggest(word, choices));
  }
  return found - choices.begin();
}

}  // namespace hazumi::cli
