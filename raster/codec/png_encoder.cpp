#include "raster/codec/png_encoder.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "raster/image/blend.hpp"
#include "sim/base/vectorise.hpp"
#include "sim/io/png_chunks.hpp"

namespace hazumi {
namespace {

/// Rows are filtered once so many bytes of them are packed, while they are still in the cache.
constexpr size_t most_packed_bytes = 64 << 10;

/// Drops the alpha of each pixel, and may write 4 bytes past the end. The compiler would shuffle
/// far more than this does.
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

uint8_t* PngEncoder::next_packed_row() {
  packed_.resize(std::max(packed_.size(), (packed_rows_ + 1) * pitch_ + 4));
  return &packed_[packed_rows_++ * pitch_];
}

/// A row is filtered against the one above, so a block takes in one more at each end.
void PngEncoder::pack_block(const Image& image, const Rect& part, const Rect& block, int depth) {
  const int offset = (block.left - part.left) * depth;
  const int size = block.width() * depth;
  const auto pack = [&](int y) {
    uint8_t* const out = next_packed_row();
    if (y < part.top) {
      std::memset(out, 0, size);
    } else if (depth == static_cast<int>(Channels::rgb)) {
      pack_rgb(out, &image.at(block.left, y), block.width());
    } else {
      std::memcpy(out, &image.at(block.left, y), size);
    }
  };
  bool has_row_above = false;
  for (int y = block.top; y < std::min(block.bottom + 1, part.bottom); ++y) {
    const std::span<const Color> row = image.row(y, block);
    if (y > part.top &&
        std::memcmp(row.data(), &image.at(block.left, y - 1), row.size_bytes()) == 0) {
      rows_[y - part.top].erase(offset, size);
      continue;
    }
    if (packed_rows_ * pitch_ > most_packed_bytes) {
      filter_packed(depth, false);
      has_row_above = false;
    }
    if (!std::exchange(has_row_above, true)) pack(y - 1);
    pieces_.push_back({y - part.top, offset, size, packed_rows_});
    pack(y);
  }
}

/// stb can only filter rows as it writes a file. So each call writes one, and only the last has the
/// compressed rows in it.
void PngEncoder::filter_packed(int depth, bool is_last) {
  if (packed_rows_ == 0) next_packed_row();
  stb_.write(file_, packed_.data(), static_cast<int>(pitch_) / depth, packed_rows_, depth,
             [&](std::span<const uint8_t> filtered) {
               for (const auto& [row, offset, size, packed_row] : pieces_) {
                 rows_[row].replace(offset, filtered.subspan(packed_row * (1 + pitch_) + 1, size));
               }
               return is_last ? deflater_.compress(rows_, depth) : std::span(packed_).first(0);
             });
  packed_rows_ = 0;
  pieces_.clear();
}

std::string_view PngEncoder::encode(const Image& image, const Rect& part, Channels channels,
                                    const Damage& changed) {
  if (changed.blocks().empty()) return file_;
  const int depth = static_cast<int>(channels);
  if (!rows_.empty() && rows_.front().size() != part.width() * depth) rows_.clear();
  rows_.resize(part.height(), FilteredRow(part.width() * depth));

  int64_t area = 0;
  for (const Rect& block : changed.blocks()) area += block.area();
  const Rect all = changed.bounds();
  const std::span<const Rect> blocks =
      2 * area > all.area() ? std::span(&all, 1) : changed.blocks();
  const int width = std::ranges::max(blocks, {}, &Rect::width).width();
  pitch_ = static_cast<size_t>(width) * depth;
  for (const Rect& block : blocks) pack_block(image, part, block, depth);
  filter_packed(depth, true);
  set_size(file_, part);
  return file_;
}

std::string encode_png(const Image& image) {
  const bool opaque = is_opaque(image.pixels());
  return std::string(
      PngEncoder().encode(image, opaque ? Channels::rgb : Channels::rgba, Damage(image.bounds())));
}

}  // namespace hazumi
