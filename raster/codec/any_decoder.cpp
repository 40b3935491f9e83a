#include "raster/codec/any_decoder.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <numeric>

#include <webp/decode.h>

#include "raster/codec/frame_reader.hpp"
#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"

// Its SIMD code is left out, since that is not the same on every CPU.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_JPEG
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

namespace hazumi {
namespace {

/// stb_image before 2.28 overruns its tables where a file gives one of them more than 256 codes.
bool has_oversized_table(std::span<const uint8_t> file) {
  constexpr uint8_t huffman_tables = 0xC4;
  for (size_t at = 2; at + 4 <= file.size(); ++at) {
    const uint8_t marker = file[at + 1];
    const bool has_length = marker >= 0xC0 && marker < 0xFF && (marker < 0xD0 || marker > 0xD9);
    if (file[at] != 0xFF || !has_length) continue;
    const size_t end = at + 2 + std::max(2, file[at + 2] << 8 | file[at + 3]);
    for (size_t table = at + 4; marker == huffman_tables && table < std::min(end, file.size());) {
      const auto counts = file.subspan(table + 1, std::min<size_t>(16, file.size() - table - 1));
      const int codes = std::accumulate(counts.begin(), counts.end(), 0);
      if (codes > 256) return true;
      table += 17 + codes;
    }
    at = end - 1;
  }
  return false;
}

Image decode_jpeg(const uint8_t* bytes, int size) {
  int width = 0;
  int height = 0;
  int channels = 0;
  if (has_oversized_table({bytes, static_cast<size_t>(size)}) ||
      stbi_info_from_memory(bytes, size, &width, &height, &channels) == 0) {
    throw Error("the JPEG file is damaged");
  }
  Image image(width, height);
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(bytes, size, &width, &height, &channels, 4), stbi_image_free);
  if (!pixels || image.bounds() != Rect{0, 0, width, height}) {
    throw Error("the JPEG file is damaged");
  }
  std::memcpy(static_cast<void*>(image.pixels().data()), pixels.get(), image.pixels().size_bytes());
  return image;
}

Image decode_webp(const uint8_t* bytes, size_t size) {
  int width = 0;
  int height = 0;
  if (WebPGetInfo(bytes, size, &width, &height) == 0) throw Error("the WebP file is damaged");
  Image image(width, height);
  const std::span<Color> pixels = image.pixels();
  if (WebPDecodeRGBAInto(bytes, size, reinterpret_cast<uint8_t*>(pixels.data()),
                         pixels.size_bytes(), 4 * width) == nullptr) {
    throw Error("the WebP file is damaged, or animated");
  }
  return image;
}

}  // namespace

Image decode_any(std::string_view bytes) {
  limits::image_bytes.check(std::ssize(bytes));
  const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
  if (bytes.starts_with("\xFF\xD8")) return decode_jpeg(data, static_cast<int>(bytes.size()));
  if (bytes.starts_with("RIFF")) return decode_webp(data, bytes.size());
  Image image;
  read_frames(bytes)->next(image);
  return image;
}

}  // namespace hazumi
