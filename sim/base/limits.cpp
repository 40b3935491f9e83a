#include "sim/base/limits.hpp"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "sim/base/error.hpp"

namespace hazumi::limits {
namespace {

std::string with_commas(int64_t number) {
  std::string digits = std::to_string(number);
  for (int at = static_cast<int>(digits.size()) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

}  // namespace

std::string Limit::over() const {
  return fmt::format("over the limit of {} {}", with_commas(most), what);
}

void Limit::refuse(int64_t amount, const Place& place) const {
  throw Error(place, with_commas(amount) + " is " + over());
}

void check_image(int64_t width, int64_t height) {
  image_side.check(std::max(width, height));
  image_pixels.check(width * height);
}

}  // namespace hazumi::limits
