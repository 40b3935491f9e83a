#include "raster/plot/value_axis.hpp"

#include <algorithm>
#include <cmath>

#include "sim/base/ranges.hpp"

namespace hazumi {

double ValueAxis::place_of(double number, std::string_view word) {
  constexpr size_t most_words = 12;
  has_numbers_ |= !std::isnan(number);
  if (has_numbers_) return number;
  if (word.empty()) word = "(none)";
  if (!contains(words_, word) && words_.size() < most_words) words_.emplace_back(word);
  const auto found = std::ranges::find(words_, word);
  return found == words_.end() ? number : static_cast<double>(found - words_.begin());
}

PlotAxis ValueAxis::axis(const std::string& title) const {
  return {title, has_numbers_ ? std::vector<std::string>{} : words_};
}

}  // namespace hazumi
