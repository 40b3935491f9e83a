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

  /// Reads a scene file or a built-in scene, on top of those that it extends. A recording or a
  /// program stands for a scene that names it.
  static Document load(const std::string& scene, const KeyTable& table, FileCache& files);

  const KeyTable& table() const { return *table_; }

  /// Applies entries on top of what is there. They may evict earlier ones, but not each other.
  void apply(std::vector<Entry> layer);

  /// In the order in which they were applied.
  std::vector<const Entry*> entries() const;
  const Entry* find(const std::string& key) const;

  /// Whether some key starts with this and a dot.
  bool has_table(const std::string& name) const;
  bool has_game() const;

  /// What a key that is typed on the command line means here.
  std::string file_key(std::string_view typed) const;

  /// What `--set KEY=VALUE` stands for here: one entry, or those of an inline table.
  std::vector<Entry> entries_set_by(const std::string& assignment) const;

  /// Those of `[render]`, without its name. They are the command line's business, and no scene's.
  const std::vector<Entry>& render_flags() const { return render_flags_; }

  /// The tables that the command line has removed.
  const std::vector<std::string>& removed() const { return removed_; }

  /// In order of first mention.
  const std::vector<ActorName>& actors() const { return actors_; }

 private:
  struct Kept {
    Entry entry;
    size_t order = 0;
  };

  void add_file(const std::string& path, FileCache& files, std::vector<std::string>& chain);
  void take_render_flags(std::vector<Entry>& entries);
  void evict_alternatives(const Entry& entry, size_t layer_start);
  bool remove_table(const Entry& entry);
  void check_table_exists(const Entry& removal) const;
  bool has_actor(std::string_view name) const;
  void note_actor(const Entry& entry);

  const KeyTable* table_ = nullptr;
  std::map<std::string, Kept> entries_;
  std::vector<ActorName> actors_;
  std::vector<std::string> removed_;
  std::vector<Entry> render_flags_;
  size_t applied_ = 0;
};

}  // namespace hazumi
