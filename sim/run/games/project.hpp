#pragma once

#include <map>

#include "sim/guest/holes.hpp"
#include "sim/guest/room.hpp"
#include "sim/io/table.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

/// The source of an engine's project, with the places that a scene's parameters and scope name.
class Project {
 public:
  /// Reads those of the folder's files that have one of the endings, or that a parameter names.
  /// Throws unless each place is there exactly once.
  Project(std::string folder, const std::vector<std::string>& names, std::string_view endings,
          const GameSource& game);

  /// By their names within the folder.
  const std::map<std::string, std::string>& sources() const { return sources_; }

  /// Each file that has holes, filled with this variant's values.
  std::vector<Room::File> edited(const GameSource& game) const;

  /// The lines of a greeting that give the parameters and the columns.
  std::string greeting(const GameSource& game) const;

  struct Spot {
    std::string file;
    Excerpt extent;
  };

  const std::optional<Spot>& scope() const { return scope_; }
  int line_of(const Spot& spot) const;

 private:
  template <class Find>
  Spot find_once(const std::string& what, const Text& text, const std::string& only,
                 const Find& find) const;

  std::string folder_;
  std::map<std::string, std::string> sources_;
  std::map<std::string, Spot> holes_;  ///< by parameter
  std::optional<Spot> scope_;
};

}  // namespace hazumi
