#include "raster/codec/apng_encoder.hpp"

#include <utility>

#include "sim/io/png_chunks.hpp"

namespace hazumi {
namespace {

constexpr int most_ticks_in_a_frame = 65'535;
constexpr size_t header_bytes = 33;  // the signature and IHDR

}  // namespace

void ApngEncoder::add(const Rect& area, std::string png, int64_t ticks) {
  if (!area.empty() && (area != held_area_ || png != held_)) {
    write_held();
    held_ = std::move(png);
    held_area_ = area;
  }
  held_ticks_ += ticks;
}

void ApngEncoder::finish() {
  write_held();
  std::string end;
  append_png_chunk(end, "IEND", "");
  file_.write(end);
  file_.overwrite(header_bytes, animation_chunk());
}

void ApngEncoder::write_held() {
  while (held_ticks_ > 0) {
    // A delay too long for one frame is spread over several, none of them short.
    const int64_t share = held_ticks_ > most_ticks_in_a_frame ? held_ticks_ / 2 : held_ticks_;
    const int ticks = static_cast<int>(std::min<int64_t>(share, most_ticks_in_a_frame));
    write_frame(ticks);
    held_ticks_ -= ticks;
  }
}

void ApngEncoder::write_frame(int ticks) {
  const Rect& area = held_area_;
  const std::string_view compressed = read_png_outline(held_).chunks.at(1).data;
  const bool first = frames_++ == 0;
  std::string out = first ? held_.substr(0, header_bytes) + animation_chunk() : "";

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
