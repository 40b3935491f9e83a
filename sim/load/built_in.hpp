#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/base/embedded.hpp"

namespace hazumi {

/// Paths that start with this name a file of sim/scenes, which the build embeds in the binary.
inline constexpr std::string_view built_in_prefix = "built-in:";

inline bool is_built_in(std::string_view path) { return path.starts_with(built_in_prefix); }

/// In order of name. Defined in a source file that the build generates.
std::span<const EmbeddedFile> built_in_files();

/// The file at such a path, or an error that suggests the nearest.
std::string built_in_bytes(std::string_view path);

struct BuiltInScene {
  std::string name;
  std::string summary;  ///< the comment on its first line
};

std::vector<BuiltInScene> built_in_scenes();

}  // namespace hazumi
