#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hazumi {

/// The name that `word` is most likely a misspelling of, if any is near. The first wins a tie.
std::optional<std::string> nearest_name(std::string_view word,
                                        const std::vector<std::string>& names);

/// A hint for an unknown `word`: the nearest name, or else the names if they are few, or nothing.
std::string suggest(std::string_view word, const std::vector<std::string>& names);

}  // namespace hazumi
