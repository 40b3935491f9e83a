#pragma once

#include <map>
#include <string>
#include <vector>

namespace hazumi {

/// A number in a game's source, as a parameter.
struct Tunable {
  std::string name;  ///< which no other has
  std::string file;
  int line = 0;
  std::string at;              ///< the text around it, with {} in its place
  bool needs_file = false;     ///< that text is in other files too
  bool has_neighbour = false;  ///< that text has another number in it
  bool is_borrowed = false;    ///< that text takes in the statement before
  double value = 0;
  bool is_whole = false;  ///< it is written without a point
  int merit = 0;          ///< how likely its names make it that it moves the player
};

/// The numbers of these files that have some name, those of most merit first. Libraries and
/// minified code are passed over. With a word, only those that have it in their line or file's name
/// are taken.
std::vector<Tunable> find_tunables(const std::map<std::string, std::string>& files, size_t most,
                                   std::string_view word = {});

/// Takes off the numbers that tell names apart, but for those that are still needed.
void give_plain_names(std::vector<Tunable>& tunables);

}  // namespace hazumi
