#pragma once

#include <span>
#include <string_view>
#include <variant>

#include "sim/io/numbers.hpp"
#include "sim/load/settings.hpp"

namespace hazumi {

/// A field that holds an enum, seen as an index into its parameter's `choices`.
struct Choice {
  void* field;
  int (*get)(const void* field);  ///< -1 where it is unset
  void (*set)(void* field, int index);
};

/// The field behind a key. Its type says how the key's value is read.
using Slot = std::variant<double*, int*, bool*, Color*, std::optional<double>*,
                          std::optional<Position>*, Choice, Text*, std::vector<int>*,
                          std::vector<double>*, std::vector<Text>*, std::vector<Rect>*>;

/// Whose key it is.
enum class Scope : uint8_t { scene, actor, ball, platformer };

/// Which actor, and which of the things that the NAME in a key's pattern stands for.
struct Owner {
  size_t actor = 0;
  size_t member = 0;
};

struct Unit {
  std::string_view name;
  int per_tick = 0;  ///< the power of 1/tick in it, for converting to seconds
  std::string_view name_in_seconds = name;
};

/// A row of the one table that serves the loader, the flags that name keys, and the manual.
struct Parameter {
  std::string_view pattern;  ///< the key, less any "actors.NAME."
  Unit unit;
  Range range;  ///< of a number, or of each in a list
  std::string_view help;
  std::string_view choices = {};  ///< for an enum, its names in order, parted by spaces
  int items = 0;                  ///< for a list, how many it must have; 0 for any number

  // These follow from the field.
  Scope scope = Scope::scene;
  bool is_source = false;  ///< changing it means building the scene's content again
  Slot (*slot)(Settings&, Owner) = nullptr;
};

/// Every parameter, in the order of the manual.
std::span<const Parameter> parameter_table();

}  // namespace hazumi
