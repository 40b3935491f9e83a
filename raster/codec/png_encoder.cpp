#include "raster/codec/png_encoder.hpp"

#include <algorithm>
#include <cstring>

#include "sim/base/vectorise.hpp"
#include "sim/io/png_chunks.hpp"

namespace hazumi {
namespace {

/// A fold starts a new piece, whose Huffman tables cost as much as compressing this many pixels.
constexpr int least_folded_pixels = 16'000;

HAZUMI_VECTORISED void pack_rgb(uint8_t* __restrict out, const Color* pixels, size_t count) {
  const auto* in = reinterpret_cast<const uint8_t*>(pixels);
  for (size_t i = 0; i < count; ++i) {
    for (size_t channel = 0; channel < 3; ++channel) out[3 * i + channel] = in[4 * i + channel];
  }
}

void set_height(std::string& file, int height) {
  constexpr size_t data_start = png_signature.size() + 8;
  std::string data = file.substr(data_start, 4);
  append_big_endian(data, height);
  data.append(file, data_start + 8, 5);
  std::string header;
  append_png_chunk(header, "IHDR", data);
  file.replace(png_signature.size(), header.size(), header);
}

}  // namespace

void PngEncoder::find_bands(const Image& image, const Damage& changed) {
  const int height = image.height();
  repeats_.resize(height);
  const auto repeats = [&](int y, const Rect& block) {
    return std::memcmp(&image.at(block.left, y), &image.at(block.left, y - 1),
                       block.width() * sizeof(Color)) == 0;
  };
  for (const Rect& block : changed.blocks()) {
    for (int y = std::max(1, block.top); y < std::min(height, block.bottom + 1); ++y) {
      const bool is_rest_known = repeats_[y] || block.width() == image.width();
      repeats_[y] = repeats(y, block) && (is_rest_known || repeats(y, image.bounds()));
    }
  }
  bands_.assign(1, {});
  for (int y = 0, next = 0; y < height; y = next) {
    for (next = y + 1; next < height && repeats_[next];) ++next;
    const int repeated = next - y - 1;
    const bool folds = repeated * image.width() >= least_folded_pixels;
    bands_.back().kept += folds ? 1 : 1 + repeated;
    if (!folds) continue;
    bands_.back().folded = repeated;
    bands_.emplace_back();
  }
}

int PngEncoder::pack_kept_rows(const Image& image, Channels channels) {
  const size_t row_bytes = image.width() * static_cast<size_t>(channels);
  int rows = 0;
  int y = 0;
  for (const Band& band : bands_) {
    if (band.kept == 0) continue;
    packed_.resize(std::max(packed_.size(), (rows + band.kept) * row_bytes));
    if (channels == Channels::rgb) {
      pack_rgb(&packed_[rows * row_bytes], &image.at(0, y), band.kept * image.width());
    } else {
      std::memcpy(&packed_[rows * row_bytes], &image.at(0, y), band.kept * row_bytes);
    }
    rows += band.kept;
    y += band.kept + band.folded;
  }
  return rows;
}

std::string_view PngEncoder::encode(const Image& image, Channels channels, const Damage& changed) {
  if (changed.blocks().empty()) return file_;
  find_bands(image, changed);
  const int kept_rows = pack_kept_rows(image, channels);
  const size_t row_bytes = 1 + image.width() * static_cast<size_t>(channels);
  const auto compress = [&](std::span<const uint8_t> rows) {
    deflater_.begin();
    for (const Band& band : bands_) {
      deflater_.add(rows.first(band.kept * row_bytes));
      deflater_.add_repeats(band.folded, row_bytes);
      rows = rows.subspan(band.kept * row_bytes);
    }
    return deflater_.end();
  };
  stb_.write(file_, packed_.data(), image.width(), kept_rows, static_cast<int>(channels), compress);
  set_height(file_, image.height());
  return file_;
}

std::string encode_png(const Image& image) {
  const bool opaque =
      std::ranges::all_of(image.pixels(), [](Color pixel) { return pixel.a == 255; });
  return std::string(
      PngEncoder().encode(image, opaque ? Channels::rgb : Channels::rgba, Damage(image.bounds())));
}

}  // namespace hazumi
