#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <string>
#include <vector>

namespace hazumi {

template <class Range, class Value, class Projection = std::identity>
bool contains(const Range& range, const Value& value, Projection projection = {}) {
  return std::ranges::find(range, value, projection) != std::ranges::end(range);
}

/// The items as strings, or a member of each.
template <class Range, class Projection = std::identity>
std::vector<std::string> strings_of(const Range& range, Projection projection = {}) {
  std::vector<std::string> strings;
  strings.reserve(std::size(range));
  for (const auto& item : range) strings.emplace_back(std::invoke(projection, item));
  return strings;
}

}  // namespace hazumi
