#pragma once

#include <optional>
#include <string>

#include "sim/io/table.hpp"
#include "sim/load/files.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

struct ImportRequest {
  std::optional<std::string> sheet;
  std::optional<std::string> cell;  ///< "W,H", where the sheet is a plain grid, or of strips
  std::optional<std::string> map;
  std::optional<std::string> level;  ///< its name, where the map is an LDtk project
};

/// What it takes a decoder to tell.
struct Eyes {
  /// Where the first actor's standing pose has pixels that show.
  Box (*inked_box)(const Scene& scene);
  /// How wide the frames are in strips of one height.
  int (*frame_width_of)(const std::vector<std::shared_ptr<const ImageFile>>& strips);
};

/// The keys, by their names on the command line, that put the user's own sheet and map in a scene
/// that extends `player`. Paths in them are as the user gave them. A key for which nothing was
/// found has no value.
Record import_keys(const ImportRequest& request, Eyes eyes, FileCache& files, Warnings& warnings);

/// One of those keys as --set takes it, whatever characters its value has.
std::string assignment_of(const std::string& key, const Cell& value);

}  // namespace hazumi
