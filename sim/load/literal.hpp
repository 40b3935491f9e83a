#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/base/place.hpp"

namespace hazumi {

/// A string that remembers where it was written, since errors may yet be found inside it.
struct Text {
  std::string value;
  Place place;               ///< of its first character
  bool spans_lines = false;  ///< its lines are lines of the file
  std::string folder;        ///< what a path in it is relative to

  bool empty() const { return value.empty(); }

  /// The place of a line and column of the value, both from 1.
  Place place_of(int line, int column) const;
};

/// A value as it was written, before its key has said what type it should have.
struct Literal {
  /// Typed on the command line, where `1`, `true` and `[1, 2]` may all be meant as text.
  struct Typed {
    Text text;
  };
  struct EmptyTable {};
  using List = std::vector<Literal>;

  std::variant<double, bool, Text, List, Typed, EmptyTable> value;
};

/// One key of a scene, by its full dotted name, with its value.
struct Entry {
  std::string key;
  Literal literal;
  Place place;
  bool from_command_line = false;

  /// It only names a table, as a bare `[scene]` does, and sets nothing.
  bool is_empty_table() const { return std::holds_alternative<Literal::EmptyTable>(literal.value); }
};

/// A literal for text typed after `flag`. Quotes round it are optional, and are taken off.
Literal typed_literal(const std::string& flag, std::string_view text);

/// Splits at the commas that are outside quotes, brackets and parentheses, and trims the pieces.
std::vector<std::string> split_list(std::string_view text);

}  // namespace hazumi
