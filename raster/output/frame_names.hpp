#pragma once

#include <optional>
#include <string>
#include <vector>

#include "raster/output/film.hpp"

namespace hazumi {

/// The names of numbered frames: a number between a prefix and a suffix.
class FrameNames {
 public:
  /// `folder/00001.png` and on.
  static FrameNames in_folder(const std::string& folder, const Ticks& ticks);

  /// From a path whose file name has `{tick}`, `%d` or `%04d`; nothing if it has none.
  static std::optional<FrameNames> from_pattern(const std::string& path, const Ticks& ticks);

  std::string path(int index) const;

  /// Files that are named like these frames, but are none of them. In order of name.
  std::vector<std::string> leftovers() const;

 private:
  FrameNames(std::string prefix, std::string suffix, int least_digits, const Ticks& numbers);

  std::string prefix_;
  std::string suffix_;
  int least_digits_;
  int digits_;
  Ticks numbers_;
};

}  // namespace hazumi
