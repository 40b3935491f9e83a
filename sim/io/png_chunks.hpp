#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/inflate/inflater.hpp"

/// The container of PNG and APNG files, without their pixels.
namespace hazumi {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

struct PngChunk {
  std::string_view type;
  std::string_view data;

  /// It is critical, as a capital first letter says, or it tells which colours are clear.
  bool decides_pixels() const { return (type[0] & 0x20) == 0 || type == "tRNS"; }
};

struct PngOutline {
  int width = 0;
  int height = 0;
  std::vector<PngChunk> chunks;  ///< from IHDR to IEND; they point into the file's bytes
};

/// Throws unless the file is complete, every checksum holds, and the size is within the limits.
PngOutline read_png_outline(std::string_view bytes);

void append_png_chunk(std::string& out, std::string_view type, std::string_view data);

/// The first `size` bytes of `bytes` as a number, most significant first.
uint32_t read_big_endian(std::string_view bytes, int size = 4);
void append_big_endian(std::string& out, uint32_t value, int size = 4);

}  // namespace hazumi
