#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hazumi {

/// The name that `word` is most likely a misspelling of, if any is near. The first wins a tie.
std::optional<std::string> nearest_name(std::string_view word,
                                        const std::vector<std::string>& names);

/// Which of these pieces of code is most like the wanted one, by their words, if any is like it.
std::optional<size_t> likest_code(std::string_view wanted, const std::vector<std::string>& pieces);

/// A hint for an unknown `word`: the nearest name, or else the names if they are few, or nothing.
std::string suggest(std::string_view word, const std::vector<std::string>& names);

}  // namespace hazumi
