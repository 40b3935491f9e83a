#pragma once

#include <string>

#include "tests/support/pictures.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {

/// A folder for small maps. Its tiles.png has four tiles of 2x2 in a row, and the colour of each of
/// its 16 pixels stands for a letter:
///
///   ab ef ij mn
///   cd gh kl op
struct MapFolder : Sandbox {
  MapFolder();

  /// Writes m.tmx, 3 cells by 2, with tiles.png as its first tile set.
  std::string tmx(const std::string& body, const std::string& attributes = "",
                  const std::string& tile_details = "") const;

  /// A <layer> of those 6 cells.
  static std::string layer(const std::string& csv, const std::string& attributes = "");

  /// The first 6 by 4 pixels of a map, as letters: '.' is clear, '?' another colour, and '|' ends a
  /// row.
  std::string shown(const std::string& map, const std::string& flags = "") const;
};

}  // namespace hazumi::test
