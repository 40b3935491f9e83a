#pragma once

#include <string>

#include "raster/draw/image.hpp"
#include "sim/io/output_file.hpp"

namespace hazumi {

/// The pixels of one frame, compressed without loss. Threads may call it at once.
std::string webp_chunk_of(const Image& pixels);

/// The least area that holds this one and that a frame can have: its corner must be even.
inline Rect webp_area(const Rect& area) {
  return {area.left & ~1, area.top & ~1, area.right, area.bottom};
}

/// Writes an animated WebP as its frames come, where libwebp's own muxer would hold them all.
class WebpEncoder {
 public:
  /// `plays` is how many times it runs, or 0 for ever.
  WebpEncoder(OutputFile& file, const Rect& canvas, bool has_alpha, int plays);

  /// Adds a frame that is the last one but for `area`. With no area, the last one stays longer.
  void add(const Rect& area, std::string chunk, int64_t milliseconds);

  void finish();

 private:
  void write(const std::string& bytes);
  void write_held();

  OutputFile& file_;
  int64_t size_ = 0;
  std::string held_;  ///< the latest frame, unwritten until its length is known
  Rect held_area_;
  int64_t held_milliseconds_ = 0;
};

}  // namespace hazumi
