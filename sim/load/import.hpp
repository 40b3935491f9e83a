#pragma once

#include <optional>
#include <string>

#include "sim/io/table.hpp"
#include "sim/load/files.hpp"
#include "sim/load/scene.hpp"

namespace hazumi {

struct ImportRequest {
  std::optional<std::string> sheet;
  std::optional<std::string> cell;  ///< "W,H", where the sheet is a plain grid
  std::optional<std::string> map;
};

/// Where the first actor's standing pose has pixels that show. It takes a decoder to tell.
using InkFinder = Box (*)(const Scene& scene);

/// The keys, by their names on the command line, that put the user's own sheet and map in a scene
/// that extends `player`. Paths in them are as the user gave them.
Record import_keys(const ImportRequest& request, InkFinder inked_box, FileCache& files,
                   Warnings& warnings);

/// One of those keys as --set takes it, whatever characters its value has.
std::string assignment_of(const std::string& key, const Cell& value);

}  // namespace hazumi
