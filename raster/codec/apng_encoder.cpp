#include "raster/codec/apng_encoder.hpp"

#include <algorithm>

#include "sim/io/png_chunks.hpp"

namespace hazumi {
namespace {

constexpr int most_ticks_in_a_frame = 65'535;
constexpr size_t header_bytes = 33;  // the signature and IHDR

}  // namespace

void ApngEncoder::add(const Patch& patch) {
  for (int64_t left = patch.lasts; left > 0;) {
    // A delay too long for one frame is spread over several, none of them short.
    const int64_t share = left > most_ticks_in_a_frame ? left / 2 : left;
    const int ticks = static_cast<int>(std::min<int64_t>(share, most_ticks_in_a_frame));
    write_frame(patch, ticks);
    left -= ticks;
  }
}

void ApngEncoder::finish() {
  std::string end;
  append_png_chunk(end, "IEND", "");
  file_.write(end);
  file_.overwrite(header_bytes, animation_chunk());
}

void ApngEncoder::write_frame(const Patch& patch, int ticks) {
  const Rect& area = patch.area;
  const std::string_view compressed = read_png_outline(patch.bytes).chunks.at(1).data;
  const bool first = frames_++ == 0;
  std::string out = first ? patch.bytes.substr(0, header_bytes) + animation_chunk() : "";

  std::string control;
  append_big_endian(control, sequence_++);
  for (const int value : {area.width(), area.height(), area.left, area.top}) {
    append_big_endian(control, value);
  }
  append_big_endian(control, ticks, 2);
  append_big_endian(control, fps_, 2);
  control += {0, 0};  // leave it in place afterwards; replace pixels, rather than blend
  append_png_chunk(out, "fcTL", control);

  std::string data;
  if (!first) append_big_endian(data, sequence_++);
  append_png_chunk(out, first ? "IDAT" : "fdAT", data.append(compressed));
  file_.write(out);
}

std::string ApngEncoder::animation_chunk() const {
  std::string counts;
  append_big_endian(counts, frames_);
  append_big_endian(counts, plays_);
  std::string chunk;
  append_png_chunk(chunk, "acTL", counts);
  return chunk;
}

}  // namespace hazumi
