#pragma once

#include <string>
#include <vector>

#include "tests/support/sandbox.hpp"

namespace hazumi::test {

struct DecodedFrame {
  Image image;
  double seconds = 0;  ///< for which it shows
};

/// Every frame of a file in the sandbox, as ffmpeg reads it.
std::vector<DecodedFrame> decode_with_ffmpeg(const Sandbox& box, const std::string& name);

/// The frame that is showing at a time.
const Image& frame_at(const std::vector<DecodedFrame>& frames, double seconds);

double total_seconds(const std::vector<DecodedFrame>& frames);

}  // namespace hazumi::test
