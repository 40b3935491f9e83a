#pragma once

#include <functional>
#include <map>
#include <optional>

#include "sim/engines/holes.hpp"
#include "sim/io/paths.hpp"
#include "sim/load/settings.hpp"

namespace hazumi {

/// A game's source files, and the places in them that a scene's parameters and scope name. A
/// project's files are added before it starts, and a page's as its adapter loads them.
class GameCode {
 public:
  struct Spot {
    std::string file;
    Excerpt extent;
  };

  /// The name that the game has for the file of a parameter.
  using NameOf = std::function<std::string(const Text& file)>;

  /// The files' names are relative to the folder.
  GameCode(const GameSource& game, std::string folder, const NameOf& name_of);

  std::string path_of(const std::string& name) const { return joined(folder_, name); }

  /// The files that parameters name, which may be data. They must be added like the others.
  std::vector<std::string> named_files() const;

  /// Adds a source file. Once the places have been found, further files are passed over.
  void add(const std::string& name, std::string text);

  /// Throws unless each hole, and the scope, is in the files exactly once.
  void find_places();

  const std::map<std::string, std::string>& files() const { return files_; }
  const std::map<std::string, Spot>& holes() const { return holes_; }
  const std::optional<Spot>& scope() const { return scope_; }
  int line_of(const Spot& spot) const;

  /// Each parameter, with what stands in its hole.
  Record defaults() const;

  /// The text of each file that has a hole, filled with this variant's values.
  std::map<std::string, std::string> filled(const GameSource& variant) const;

  /// For an adapter that loads files by itself. The question is a file's name, and the first time
  /// also a NUL and its text. The answer is a JSON object: `edits`, each with the `start` and `end`
  /// of a hole in bytes and its `text` in this variant, and whether that `is_set`; and `scope`, a
  /// list of such extents.
  std::string answer(std::string_view question, const GameSource& variant);

 private:
  /// Some text that the scene wants found, and where it has been.
  struct Search {
    std::string subject;  ///< for messages
    Text text;
    std::string only_file;
    std::vector<Spot> found;
  };

  struct Edit {
    Excerpt extent;
    std::string text;
    bool is_set = false;  ///< the variant gives a value
  };

  Spot only_place(const Search& search) const;
  std::vector<Edit> edits_in(const std::string& name, const GameSource& variant) const;

  std::string folder_;
  std::map<std::string, Search> parameters_;
  std::vector<std::string> order_;  ///< of the parameters in the scene
  std::optional<Search> scope_search_;
  std::map<std::string, std::string> files_;
  std::map<std::string, Spot> holes_;  ///< by parameter
  std::optional<Spot> scope_;
  bool has_places_ = false;
};

}  // namespace hazumi
