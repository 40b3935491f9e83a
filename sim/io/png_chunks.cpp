#include "sim/io/png_chunks.hpp"

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

constexpr size_t chunk_overhead = 12;  // length, type and checksum

[[noreturn]] void refuse_foreign(std::string_view bytes) {
  if (bytes.starts_with("version https://git-lfs")) {
    throw Error("this is a Git LFS pointer, not a PNG image", "fetch it with 'git lfs pull'");
  }
  throw Error(bytes.empty() ? "the file is empty, not a PNG image" : "this is not a PNG image");
}

}  // namespace

PngOutline read_png_outline(std::string_view bytes) {
  if (!bytes.starts_with(png_signature)) refuse_foreign(bytes);
  bytes.remove_prefix(png_signature.size());

  PngOutline outline;
  while (outline.chunks.empty() || outline.chunks.back().type != "IEND") {
    if (bytes.size() < chunk_overhead || read_big_endian(bytes) > bytes.size() - chunk_overhead) {
      throw Error("damaged PNG: the file is cut off");
    }
    const size_t length = read_big_endian(bytes);
    const PngChunk chunk{bytes.substr(4, 4), bytes.substr(8, length)};
    if (png_checksum(bytes.substr(4, 4 + length)) != read_big_endian(bytes.substr(8 + length))) {
      throw Error("damaged PNG: wrong checksum in chunk " + in_quotes(chunk.type));
    }
    outline.chunks.push_back(chunk);
    bytes.remove_prefix(chunk_overhead + length);
  }

  const PngChunk& header = outline.chunks.front();
  if (header.type != "IHDR" || header.data.size() != 13) throw Error("damaged PNG: no header");
  const uint32_t width = read_big_endian(header.data);
  const uint32_t height = read_big_endian(header.data.substr(4));
  if (width == 0 || height == 0) throw Error("damaged PNG: it has no pixels");
  limits::check_image(width, height);
  outline.width = static_cast<int>(width);
  outline.height = static_cast<int>(height);
  return outline;
}

void append_png_chunk(std::string& out, std::string_view type, std::string_view data) {
  append_big_endian(out, data.size());
  const size_t start = out.size();
  out.append(type).append(data);
  append_big_endian(out, png_checksum(std::string_view(out).substr(start)));
}

uint32_t read_big_endian(std::string_view bytes, int size) {
  uint32_t value = 0;
  for (int i = 0; i < size; ++i) value = value << 8 | static_cast<uint8_t>(bytes[i]);
  return value;
}

void append_big_endian(std::string& out, uint32_t value, int size) {
  for (int i = size - 1; i >= 0; --i) out += static_cast<char>(value >> (8 * i));
}

}  // namespace hazumi
