#pragma once

#include <array>

#include "golden/comparing.hpp"
#include "golden/finding.hpp"

namespace hazumi::golden {

Finding compare_images(const Image& expected, const Image& actual, const Comparing& how);

/// Compares PNG, APNG and GIF files, reusing its memory from one pair to the next.
///
/// Animations are compared by what is on the screen at each moment, so it does not matter how
/// they are cut into frames. They must also last as long, and loop alike.
class PictureComparer {
 public:
  Finding compare(const std::string& expected_path, const std::string& actual_path,
                  const Comparing& how);

  /// The difference between the frames compared last.
  Image last_difference(const Tolerances& tolerances) const {
    return draw_difference(screens_[0], screens_[1], tolerances);
  }

 private:
  std::array<Image, 2> screens_;
};

}  // namespace hazumi::golden
