#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sim/base/place.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi::cli {

/// What every command may return. Errors are thrown, and exit with 2.
enum class Outcome { done = 0, different = 1 };

/// A flag, or a positional argument if its name has no dashes.
struct Flag {
  std::string name;   ///< "--output", or "SCENE"
  std::string value;  ///< what follows it, as help shows it; empty for a switch
  std::string help;
  std::function<void(const std::string&)> take;
  char letter = 0;  ///< its short form
  bool repeats = false;
  bool required = false;

  bool positional() const { return !name.starts_with('-'); }

  Flag with_letter(char short_form) && {
    letter = short_form;
    return std::move(*this);
  }

  Flag repeated() && {
    repeats = true;
    return std::move(*this);
  }

  Flag needed() && {
    required = true;
    return std::move(*this);
  }
};

/// One use of a flag.
struct Argument {
  const Flag* flag;
  std::string word;
  Place place;  ///< if it was written in a file
};

struct Example {
  std::string purpose;
  std::string command;
};

/// A command as plain data, from which come its parser and its help. The flags fill in an options
/// struct that `run` keeps alive.
struct Command {
  std::string name;
  std::string summary;
  std::vector<Flag> flags;
  std::vector<Example> examples;
  std::function<Outcome()> run;

  /// If set, it may add to the arguments that were typed, before any is taken.
  std::function<void(const Command&, std::vector<Argument>&)> complete;

  void add(std::vector<Flag> more) {
    for (Flag& flag : more) flags.push_back(std::move(flag));
  }
};

/// The first use of the flag of this name, if there is one.
const Argument* find_argument(const std::vector<Argument>& arguments, std::string_view name);

/// Gives each argument to its flag, and runs the command.
Outcome run_command(const Command& command, std::vector<Argument> arguments);

Flag switch_flag(std::string name, std::string help, bool& field);

/// `Field` is a string, or an optional one.
template <class Field>
Flag text_flag(std::string name, std::string value, std::string help, Field& field) {
  return {std::move(name), std::move(value), std::move(help),
          [&field](const std::string& text) { field = text; }};
}

/// May be given many times.
Flag texts_flag(std::string name, std::string value, std::string help,
                std::vector<std::string>& field);

/// May be given many times, each with a list parted by commas.
Flag list_flag(std::string name, std::string value, std::string help,
               std::vector<std::string>& field);

/// `Field` is an int, or an optional one.
template <class Field>
Flag integer_flag(const std::string& name, std::string help, Range range, Field& field) {
  return {name, "N", std::move(help), [name, range, &field](const std::string& text) {
            field = read_integer(text, name, range);
          }};
}

/// `Field` is a double, or an optional one.
template <class Field>
Flag number_flag(const std::string& name, std::string value, std::string help, Range range,
                 Field& field) {
  return {name, std::move(value), std::move(help), [name, range, &field](const std::string& text) {
            field = read_number(text, name, range);
          }};
}

/// The index of `word` in `choices`, or an error about the flag that suggests the nearest.
size_t choose(const std::string& flag, const std::string& word,
              const std::vector<std::string>& choices);

}  // namespace hazumi::cli
