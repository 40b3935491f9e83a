#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hazumi {

/// Finds a scene's text in a game's source, in any language and whatever the white space.

struct Extent {
  size_t start = 0;
  size_t end = 0;

  bool operator==(const Extent&) const = default;
};

/// Where the text stands, other than as part of a longer word.
std::vector<Extent> find_text(std::string_view source, std::string_view text);

/// Where the {} of the text stands. With text on both sides it takes as little as will do of one
/// expression, and otherwise one number, string or name.
std::vector<Extent> find_holes(std::string_view source, std::string_view text);

/// What to put in a hole for this value.
std::string spell_for_hole(std::string_view source, const Extent& hole, const std::string& value);

}  // namespace hazumi
