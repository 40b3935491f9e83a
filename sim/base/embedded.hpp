#pragma once

#include <span>
#include <string_view>

namespace hazumi {

/// A file that scripts/embed.cmake has put in the binary.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace hazumi
