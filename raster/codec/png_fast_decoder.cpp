#include "raster/codec/png_fast_decoder.hpp"

#include <cstring>

#include "raster/codec/runs.hpp"
#include "sim/base/vectorise.hpp"

namespace hazumi {
namespace {

/// The zlib stream that runs through a file's IDAT chunks.
class ImageData {
 public:
  explicit ImageData(std::span<const PngChunk> chunks) : chunks_(chunks) {}

  /// Inflates into `out`, and returns whether all of it could be filled.
  bool read(std::span<uint8_t> out) { return pump(out) != Status::broken && out.empty(); }

  /// Whether the stream ends here, with the right checksum.
  bool ends() {
    uint8_t more = 0;
    std::span<uint8_t> out(&more, 1);
    return pump(out) == Status::ended && !out.empty();
  }

 private:
  using Status = Inflater::Status;

  Status pump(std::span<uint8_t>& out) {
    for (;; chunks_ = chunks_.subspan(1)) {
      const Status status = inflater_.inflate(unread_, out);
      if (status != Status::going || out.empty()) return status;
      if (!unread_.empty() || chunks_.empty() || chunks_.front().type != "IDAT") {
        return Status::broken;
      }
      unread_ = chunks_.front().data;
    }
  }

  std::span<const PngChunk> chunks_;
  std::string_view unread_;
  Inflater inflater_;
};

/// Copies a row of differences to whole pixels. A missing alpha differs by 0.
HAZUMI_VECTORISED void widen(uint8_t* __restrict out, const uint8_t* in, size_t count) {
  for (size_t i = 0; i < count; ++i) {
    for (size_t channel = 0; channel < 3; ++channel) out[4 * i + channel] = in[3 * i + channel];
    out[4 * i + 3] = 0;
  }
}

/// Keeps the high byte of each 16-bit sample. Filters work on bytes, so those need no others.
HAZUMI_VECTORISED void narrow(uint8_t* __restrict out, const uint8_t* in, size_t count) {
  for (size_t i = 0; i < count; ++i) out[i] = in[2 * i];
}

HAZUMI_VECTORISED void add_bytes(uint8_t* __restrict out, const uint8_t* a, const uint8_t* b,
                                 size_t count) {
  for (size_t i = 0; i < count; ++i) out[i] = a[i] + b[i];
}

HAZUMI_VECTORISED bool is_zero(const uint8_t* bytes, size_t count) {
  uint8_t any = 0;
  for (size_t i = 0; i < count; ++i) any |= bytes[i];
  return any == 0;
}

HAZUMI_VECTORISED void make_opaque(uint8_t* pixels, size_t count) {
  for (size_t i = 0; i < count; ++i) {
    uint32_t word = 0;
    std::memcpy(&word, pixels + 4 * i, 4);
    word |= 0xFF000000;
    std::memcpy(pixels + 4 * i, &word, 4);
  }
}

/// Adds four bytes to four bytes, with no carry between them.
uint32_t add_channels(uint32_t a, uint32_t b) {
  return ((a & 0x7F7F7F7F) + (b & 0x7F7F7F7F)) ^ ((a ^ b) & 0x80808080);
}

uint32_t paeth(uint32_t left, uint32_t above, uint32_t corner) {
  if (above == corner) return left;  // flat areas, which are most of a frame
  if (left == corner) return above;
  uint32_t guess = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    const int a = static_cast<int>(left >> shift & 0xFF);
    const int b = static_cast<int>(above >> shift & 0xFF);
    const int c = static_cast<int>(corner >> shift & 0xFF);
    const int from_a = std::abs(b - c);
    const int from_b = std::abs(a - c);
    const int from_c = std::abs(a + b - 2 * c);
    const int nearer = from_b <= from_c ? b : c;
    guess |= static_cast<uint32_t>(from_a <= from_b && from_a <= from_c ? a : nearer) << shift;
  }
  return guess;
}

/// Undoes a filter in which each pixel depends on the one to its left.
template <class Predict>
void unfilter(uint8_t* out, const uint8_t* in, const uint8_t* above, size_t count,
              const Predict& predict) {
  uint32_t left = 0;
  uint32_t corner = 0;
  for (size_t i = 0; i < 4 * count; i += 4) {
    const uint32_t up = word_at<uint32_t>(above + i);
    left = add_channels(word_at<uint32_t>(in + i), predict(left, up, corner));
    std::memcpy(out + i, &left, 4);
    corner = up;
  }
}

bool unfilter_row(int filter, uint8_t* out, const uint8_t* in, const uint8_t* above, size_t count) {
  const auto from_left = [](uint32_t left, uint32_t, uint32_t) { return left; };
  const auto from_mean = [](uint32_t left, uint32_t up, uint32_t) {
    return (left & up) + ((left ^ up) >> 1 & 0x7F7F7F7F);
  };
  const auto from_nearest = [](uint32_t left, uint32_t up, uint32_t corner) {
    return paeth(left, up, corner);
  };
  switch (filter) {
    case 0: std::memcpy(out, in, 4 * count); return true;
    case 1: unfilter(out, in, above, count, from_left); return true;
    case 2: add_bytes(out, in, above, 4 * count); return true;
    case 3: unfilter(out, in, above, count, from_mean); return true;
    case 4: unfilter(out, in, above, count, from_nearest); return true;
    default: return false;
  }
}

}  // namespace

bool decode_common_png(const PngOutline& outline, Image& image) {
  using namespace std::string_view_literals;
  const std::string_view kind = outline.chunks.front().data.substr(8);
  const bool is_deep = kind[0] == 16;
  const bool has_alpha = kind.substr(1) == "\x06\0\0\0"sv;
  if ((!is_deep && kind[0] != 8) || (!has_alpha && kind.substr(1) != "\x02\0\0\0"sv)) return false;
  std::span<const PngChunk> chunks = std::span(outline.chunks).subspan(1);
  for (; chunks.front().type != "IDAT"; chunks = chunks.subspan(1)) {
    if (chunks.front().decides_pixels()) return false;  // as IEND does
  }

  const size_t width = image.width();
  const size_t samples = width * (has_alpha ? 4 : 3);
  const size_t row_bytes = 1 + samples * (is_deep ? 2 : 1);
  const int rows_at_once = static_cast<int>(std::max<size_t>(1, (256 << 10) / row_bytes));
  std::vector<uint8_t> filtered(std::min(rows_at_once, image.height()) * row_bytes);
  std::vector<uint8_t> narrowed(is_deep ? samples : 0);
  std::vector<uint8_t> widened(4 * width);
  const std::vector<uint8_t> zeros(4 * width);
  const uint8_t* above = zeros.data();
  ImageData data(chunks);
  for (int y = 0; y < image.height(); ++y) {
    const size_t rows = std::min(rows_at_once, image.height() - y);
    if (y % rows_at_once == 0 && !data.read({filtered.data(), rows * row_bytes})) return false;
    const uint8_t* in = &filtered[y % rows_at_once * row_bytes];
    const int filter = *in++;
    if (is_deep) {
      narrow(narrowed.data(), in, samples);
      in = narrowed.data();
    }
    auto* out = reinterpret_cast<uint8_t*>(&image.at(0, y));
    if (y > 0 && (filter == 2 || filter == 4) && is_zero(in, samples)) {
      std::memcpy(out, above, 4 * width);
    } else {
      if (!has_alpha) widen(widened.data(), in, width);
      if (!unfilter_row(filter, out, has_alpha ? in : widened.data(), above, width)) return false;
      if (!has_alpha) make_opaque(out, width);
    }
    above = out;
  }
  return data.ends();
}

}  // namespace hazumi
