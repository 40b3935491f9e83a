#include "tests/support/ffmpeg.hpp"

#include <cstring>

#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi::test {

std::vector<DecodedFrame> decode_with_ffmpeg(const Sandbox& box, const std::string& name) {
  const auto probe = [&](const std::string& entries) {
    const std::string text =
        box.ok("ffprobe -v error -of csv=p=0 -show_entries " + entries + " " + shell_word(name));
    std::vector<double> numbers;
    for (const std::string_view word : words_of(text, ",\n")) {
      numbers.push_back(parse_number(word).value_or(0));
    }
    return numbers;
  };
  const std::vector<double> size = probe("stream=width,height");
  const std::string pixels = box.ok(
      "ffmpeg -v error -xerror -i " + shell_word(name) +
      " -vsync passthrough -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -");
  std::vector<DecodedFrame> frames;
  size_t at = 0;
  for (const double seconds : probe("packet=duration_time")) {
    Image image(static_cast<int>(size.at(0)), static_cast<int>(size.at(1)));
    at += pixels.copy(reinterpret_cast<char*>(image.pixels().data()), image.pixels().size_bytes(),
                      at);
    frames.push_back({std::move(image), seconds});
  }
  return frames;
}

const Image& frame_at(const std::vector<DecodedFrame>& frames, double seconds) {
  for (const DecodedFrame& frame : frames) {
    seconds -= frame.seconds;
    if (seconds < 0) return frame.image;
  }
  return frames.back().image;
}

double total_seconds(const std::vector<DecodedFrame>& frames) {
  double total = 0;
  for (const DecodedFrame& frame : frames) total += frame.seconds;
  return total;
}

}  // namespace hazumi::test
