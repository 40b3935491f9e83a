#pragma once

#include "raster/codec/png_encoder.hpp"
#include "sim/io/output_file.hpp"

namespace hazumi {

/// Writes an APNG that stores only what changes, and merges equal frames.
class ApngEncoder {
 public:
  /// `plays` is how many times it runs, or 0 for ever.
  ApngEncoder(OutputFile& file, Channels channels, int64_t fps, int plays)
      : file_(file), channels_(channels), fps_(fps), plays_(plays) {
    file.allow_overwriting();
  }

  /// Adds a frame that shows for `ticks` ticks. It is the last one but for `area`, whose pixels
  /// are given; the first frame's area is the whole picture.
  void add(const Rect& area, const Image& pixels, int64_t ticks);

  void finish();

 private:
  void write_held();
  void write_frame(const Rect& area, int ticks);
  std::string animation_chunk() const;

  OutputFile& file_;
  Channels channels_;
  int64_t fps_;
  int plays_;
  PngEncoder png_;
  Image held_;  ///< the latest frame, unwritten until its length is known
  Rect held_area_;
  int64_t held_ticks_ = 0;
  uint32_t frames_ = 0;
  uint32_t sequence_ = 0;
};

}  // namespace hazumi
