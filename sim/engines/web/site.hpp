#pragma once

#include <memory>

#include "sim/engines/game_code.hpp"

namespace hazumi {

/// The files that a page is served from.
struct Site {
  std::string entry;    ///< the real path of the sketch or the page
  std::string query;    ///< with its question mark, or empty
  std::string base;     ///< the URL path of `root`, if the page must be served under a certain one
  std::string root;     ///< the output of a build, or empty
  std::string unbuilt;  ///< Vite's own root, which has any file that the build lacks; or empty

  /// Where the parameters have their holes. For a built site that is in the project's source.
  std::shared_ptr<GameCode> code;
};

}  // namespace hazumi
