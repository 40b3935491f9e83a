#include "raster/codec/png_encoder.hpp"

#include <algorithm>
#include <cstring>

#include "raster/draw/blend.hpp"
#include "sim/base/vectorise.hpp"
#include "sim/io/png_chunks.hpp"

namespace hazumi {
namespace {

/// It may write 4 bytes past the end. The compiler would shuffle far more than this does.
HAZUMI_VECTORISED void pack_rgb(uint8_t* out, const Color* pixels, size_t count) {
  using Bytes = uint8_t __attribute__((vector_size(16)));
  size_t i = 0;
  for (Bytes four; i + 4 <= count; i += 4) {
    std::memcpy(&four, &pixels[i], sizeof four);
    four =
        __builtin_shufflevector(four, four, 0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 3, 7, 11, 15);
    std::memcpy(&out[3 * i], &four, sizeof four);
  }
  for (; i < count; ++i) std::memcpy(&out[3 * i], &pixels[i], sizeof(Color));
}

void set_size(std::string& file, const Rect& size) {
  constexpr size_t data_start = png_signature.size() + 8;
  std::string data;
  append_big_endian(data, size.width());
  append_big_endian(data, size.height());
  data.append(file, data_start + 8, 5);
  std::string header;
  append_png_chunk(header, "IHDR", data);
  file.replace(png_signature.size(), header.size(), header);
}

}  // namespace

/// Returns how many rows there are, with the one above the area.
int PngEncoder::pack_changes(const Image& image, Channels channels, const Rect& area) {
  const size_t row_bytes = area.width() * static_cast<size_t>(channels);
  repeats_.resize(image.height());
  int rows = 0;
  for (int y = std::max(part_.top, area.top - 1); y < area.bottom; ++y) {
    const std::span<const Color> row = image.row(y, area);
    repeats_[y] =
        rows > 0 && std::memcmp(row.data(), &image.at(area.left, y - 1), row.size_bytes()) == 0;
    if (repeats_[y]) continue;
    packed_.resize(std::max(packed_.size(), (rows + 1) * row_bytes + 4));
    uint8_t* const out = &packed_[rows++ * row_bytes];
    if (channels == Channels::rgb) {
      pack_rgb(out, row.data(), row.size());
    } else {
      std::memcpy(out, row.data(), row_bytes);
    }
  }
  return rows;
}

void PngEncoder::take_filtered(std::span<const uint8_t> filtered, const Rect& area, int channels) {
  const int count = area.width() * channels;
  const int offset = (area.left - part_.left) * channels;
  size_t at = area.top > part_.top ? 2 + count : 1;
  for (int y = area.top; y < area.bottom; ++y) {
    if (repeats_[y]) {
      rows_[y - part_.top].erase(offset, count);
    } else {
      rows_[y - part_.top].replace(offset, filtered.subspan(at, count));
      at += 1 + count;
    }
  }
}

std::string_view PngEncoder::encode(const Image& image, const Rect& part, Channels channels,
                                    Rect changed) {
  part_ = part;
  changed.bottom = std::min(changed.bottom + 1, part.bottom);
  const int depth = static_cast<int>(channels);
  if (!rows_.empty() && rows_.front().size() != part.width() * depth) rows_.clear();
  rows_.resize(part.height(), FilteredRow(part.width() * depth));
  const int packed_rows = pack_changes(image, channels, changed);
  stb_.write(file_, packed_.data(), changed.width(), packed_rows, depth,
             [&](std::span<const uint8_t> filtered) {
               take_filtered(filtered, changed, depth);
               return deflater_.compress(rows_, depth);
             });
  set_size(file_, part);
  return file_;
}

std::string encode_png(const Image& image) {
  const bool opaque = is_opaque(image.pixels());
  return std::string(
      PngEncoder().encode(image, opaque ? Channels::rgb : Channels::rgba, Damage(image.bounds())));
}

}  // namespace hazumi
