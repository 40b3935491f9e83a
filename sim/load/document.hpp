#pragma once

#include <map>
#include <string>
#include <vector>

#include "sim/load/files.hpp"
#include "sim/load/keys/key_names.hpp"
#include "sim/load/literal.hpp"

namespace hazumi {

/// The newest version of the scene format that this program reads.
inline constexpr int scene_format = 1;

/// A scene's keys after `extends` and `--set` have been applied, not yet checked against the
/// table of parameters.
class Document {
 public:
  struct ActorName {
    std::string name;
    Place place;
  };

  /// Reads a scene file or a built-in scene, on top of those that it extends.
  static Document load(const std::string& scene, const KeyTable& table, FileCache& files);

  const KeyTable& table() const { return *table_; }

  /// Applies entries on top of what is there. They may evict earlier ones, but not each other.
  void apply(std::vector<Entry> layer);

  /// In the order in which they were applied.
  std::vector<const Entry*> entries() const;
  const Entry* find(const std::string& key) const;

  /// In order of first mention.
  const std::vector<ActorName>& actors() const { return actors_; }

 private:
  struct Kept {
    Entry entry;
    size_t order = 0;
  };

  void add_file(const std::string& path, FileCache& files, std::vector<std::string>& chain);
  void evict_alternatives(const Entry& entry, size_t layer_start);
  bool remove_table(const Entry& entry);
  void check_table_exists(const Entry& removal) const;
  void note_actor(const Entry& entry);

  const KeyTable* table_ = nullptr;
  std::map<std::string, Kept> entries_;
  std::vector<ActorName> actors_;
  size_t applied_ = 0;
};

/// What `--set KEY=VALUE` stands for: one entry, or those of an inline table.
std::vector<Entry> entries_set_by(const std::string& assignment, const KeyTable& table);

/// Whether it is the `= false` that removes a whole table, such as an actor.
bool removes_table(const Entry& entry);

}  // namespace hazumi
