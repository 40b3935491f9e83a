#pragma once

#include <string>

#include "sim/base/geometry.hpp"
#include "sim/io/output_file.hpp"

namespace hazumi {

/// Writes an APNG from PNG files of what changes, and merges equal frames.
class ApngEncoder {
 public:
  /// `plays` is how many times it runs, or 0 for ever.
  ApngEncoder(OutputFile& file, int64_t fps, int plays) : file_(file), fps_(fps), plays_(plays) {
    file.allow_overwriting();
  }

  /// Adds a frame that shows for `ticks` ticks. It is the last one but for `area`, of which `png`
  /// is the picture; the first frame's area is the whole.
  void add(const Rect& area, std::string png, int64_t ticks);

  void finish();

 private:
  void write_held();
  void write_frame(int ticks);
  std::string animation_chunk() const;

  OutputFile& file_;
  int64_t fps_;
  int plays_;
  std::string held_;  ///< the latest frame, unwritten until its length is known
  Rect held_area_;
  int64_t held_ticks_ = 0;
  uint32_t frames_ = 0;
  uint32_t sequence_ = 0;
};

}  // namespace hazumi
