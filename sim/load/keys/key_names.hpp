#pragma once

#include <string>
#include <string_view>

#include "sim/load/keys/key_table.hpp"

namespace hazumi {

/// How keys are spelt, whether or not they exist.

/// What a scene has, as far as that bears on what a key on the command line means.
struct Naming {
  const KeyTable& table;
  bool has_game = false;
  bool head_is_actor = false;  ///< the key's first part is the name of one
};

/// The first part of a dotted key.
inline std::string_view head_of(std::string_view key) { return key.substr(0, key.find('.')); }

/// A key as it is written in a scene file. The command line leaves out "actors." and
/// "game.params.". In a scene without a game, `game` is the name of an actor.
std::string file_key(std::string_view typed, const Naming& naming);

inline constexpr std::string_view game_parameter_prefix = "game.params.";

/// Whether a dotted name fits a pattern in which NAME stands for any one part.
bool matches_pattern(std::string_view name, std::string_view pattern);

}  // namespace hazumi
