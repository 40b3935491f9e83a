#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "sim/io/table.hpp"

namespace hazumi {

class GameCode;

/// A line of a game's source at which some local variables are in sight.
struct SourceScope {
  std::string file;  ///< empty for variables that a probe finds by itself
  int line = 0;
  std::string head;  ///< the part of the line that opens the function; empty for all of it

  bool operator==(const SourceScope&) const = default;
  bool operator<(const SourceScope& other) const {
    return std::tie(file, line, head) < std::tie(other.file, other.line, other.head);
  }

  /// The game.scope that names this line and no other. It is empty if none is needed.
  std::string text_in(const GameCode& code) const;
};

/// Something that a probe can read.
struct Variable {
  std::string expression;
  SourceScope scope;

  bool operator==(const Variable&) const = default;
  bool operator<(const Variable& other) const {
    return std::tie(expression, scope) < std::tie(other.expression, other.scope);
  }
};

/// Something that the pointer can be sent to.
struct Clickable {
  std::string selector;
  std::string label;
};

/// What an adapter finds in its game on one tick.
struct Listing {
  std::vector<std::pair<Variable, Cell>> values;
  std::vector<Clickable> controls;
  std::vector<std::string> buttons;  ///< that the game has names for
};

/// Reads an adapter's `@values`.
Listing parse_listing(std::string_view json);

/// How likely the names in an expression make it that a user wants it, or that it is the player's.
/// Names only rank what has been found by other means.
int merit_of(const Variable& variable);

/// Whether any word of the expression is among these, which are parted by spaces.
bool has_word(const Variable& variable, std::string_view words);

/// The words that tell of a value which only mirrors the input.
inline constexpr std::string_view input_words =
    "key keys keyboard input inputs mouse pointer pressed touch cursor cursors event button "
    "buttons controls audio sound";

}  // namespace hazumi
