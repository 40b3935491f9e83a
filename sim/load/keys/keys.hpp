#pragma once

#include <string>
#include <vector>

#include "sim/load/keys/key_table.hpp"

namespace hazumi {

/// A key of one scene, resolved once so that setting it costs no look-up.
struct Key {
  std::string name;  ///< as on the command line
  const Parameter* parameter = nullptr;
  Owner owner;

  bool is(Trait trait) const { return parameter->is(trait); }
  Slot slot(Settings& settings) const { return parameter->slot(settings, owner); }
};

/// Which form of an actor's key a message should use.
enum class Spelling { file, command_line };

/// Resolves a key in its file form, or throws an error that suggests the nearest one. A key of a
/// clip that `settings` does not have yet adds that clip.
Key resolve_key(Settings& settings, const std::string& key, Spelling spelling);

/// The same, for a key as it is typed on the command line.
Key find_key(Settings& settings, std::string_view typed);

/// How a file writes such a key.
std::string file_key(const Settings& settings, std::string_view typed);

/// Whether the key does anything, given the game that the scene has or lacks.
bool has_a_use(const Key& key, const Settings& settings);

/// For one that does nothing in a scene with a game.
std::string why_no_use(const Key& key, const Settings& settings);

/// Throws unless `key` names a table that holds keys, as an empty `[scene]` does.
void check_table_name(const Settings& settings, const std::string& key);

/// The keys of one actor, or without one the scene's own, in the order of the table.
std::vector<Key> keys_of(const Settings& settings, std::optional<size_t> actor);

/// Every key of the scene, in the order of the table: the scene's own, then each actor's.
std::vector<Key> keys_of(const Settings& settings);

}  // namespace hazumi
