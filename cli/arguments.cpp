// The only file that includes CLI11, which is slow to compile.
#include "cli/arguments.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "sim/base/error.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"

namespace hazumi::cli {
namespace {

CLI::Option* declare(CLI::App& parser, const Flag& flag) {
  const std::string names =
      flag.letter != 0 ? std::string{'-', flag.letter, ','} + flag.name : flag.name;
  if (flag.value.empty() && !flag.positional()) {
    return parser.add_flag(names)->disable_flag_override();
  }
  CLI::Option* option = parser.add_option(names)->take_all();
  if (flag.positional() && flag.repeats) option->expected(1, -1)->allow_extra_args();
  return option;
}

/// CLI11 takes "[a,b]" for a list. So a word that ends in a bracket passes through it with a zero
/// on the end, which no argument can have.
std::string shielded(const std::string& word) { return word.ends_with(']') ? word + '\0' : word; }
std::string unshielded(const std::string& word) { return word.substr(0, word.find('\0')); }

/// Last first, as CLI11 wants them. It would give "--flag=" the next argument, not an empty one.
std::vector<std::string> reversed(const std::vector<std::string>& arguments) {
  std::vector<std::string> words;
  for (const std::string& argument : arguments) {
    const bool empty_value =
        argument.starts_with("--") && argument.find('=') == argument.size() - 1;
    words.push_back(empty_value ? argument.substr(0, argument.size() - 1) : shielded(argument));
    if (empty_value) words.emplace_back();
  }
  std::ranges::reverse(words);
  return words;
}

[[noreturn]] void refuse_extra(const Command& command, const std::string& extra,
                               const std::string& see_help) {
  if (!extra.starts_with('-')) throw Error("unexpected argument " + in_quotes(extra), see_help);
  const std::string name = extra.substr(0, extra.find('='));
  std::vector<std::string> names;
  for (const Flag& flag : command.flags) {
    if (!flag.positional()) names.push_back(flag.name);
  }
  throw Error(command.name + " has no flag " + in_quotes(name),
              nearest_name(name, names) ? suggest(name, names) : see_help);
}

}  // namespace

std::optional<std::vector<Argument>> parse_arguments(const Command& command,
                                                     const std::vector<std::string>& arguments) {
  const std::string see_help = "see 'hazumi " + command.name + " --help'";
  CLI::App parser;
  parser.allow_extras();
  parser.allow_windows_style_options(false);  // there, it would take /games/a.toml for a flag
  std::vector<CLI::Option*> options;
  options.reserve(command.flags.size());
  for (const Flag& flag : command.flags) options.push_back(declare(parser, flag));
  try {
    parser.parse(reversed(arguments));
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    const bool lacks_value = std::string_view(error.what()).ends_with("missing");
    throw Error(
        lacks_value ? printable(arguments.back()) + " needs a value" : printable(error.what()),
        see_help);
  }
  for (const std::string& extra : parser.remaining()) {
    if (extra != "--") refuse_extra(command, unshielded(extra), see_help);
  }

  std::vector<Argument> parsed;
  for (size_t i = 0; i < options.size(); ++i) {
    const Flag& flag = command.flags[i];
    const std::vector<std::string>& given = options[i]->results();
    if (given.size() > 1 && !flag.repeats && !flag.value.empty()) {
      throw Error(flag.name + " is given more than once", see_help);
    }
    for (const std::string& word : given) parsed.push_back({&flag, unshielded(word)});
  }
  return parsed;
}

}  // namespace hazumi::cli
