#pragma once

#include <string_view>

#include "sim/core/content.hpp"
#include "sim/load/map/map.hpp"
#include "sim/load/settings.hpp"

namespace hazumi {

/// Whose tree is being read, and the scene that its nodes may refer to.
struct TreeOwner {
  const Settings& settings;
  const Content& content;
  const Map* map;  ///< null where there is none
  size_t actor;
};

enum class Children : uint8_t { none, one, some };

struct ReadNode {
  node::Rule rule;
  Children children;
};

/// One line of a tree, without its indentation or comment.
ReadNode read_node(std::string_view line, const TreeOwner& owner);

}  // namespace hazumi
