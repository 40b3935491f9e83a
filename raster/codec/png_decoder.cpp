#include "raster/codec/png_decoder.hpp"

#include <memory>

#include <spng.h>

#include "raster/codec/png_fast_decoder.hpp"
#include "sim/base/error.hpp"

namespace hazumi {
namespace {

/// libspng is shown only the chunks that decide the pixels, so that no number or size of others,
/// and no fault in them, can make it refuse the file.
void decode_with_spng(const PngOutline& outline, spng_format format, std::span<std::byte> out) {
  std::string file(png_signature);
  for (const PngChunk& chunk : outline.chunks) {
    if (chunk.decides_pixels()) append_png_chunk(file, chunk.type, chunk.data);
  }
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0), spng_ctx_free);
  if (!context) throw std::bad_alloc();
  const auto check = [](int status) {
    if (status != 0) throw Error(std::string("damaged PNG: ") + spng_strerror(status));
  };
  check(spng_set_png_buffer(context.get(), file.data(), file.size()));
  check(spng_decode_image(context.get(), out.data(), out.size(), format, SPNG_DECODE_TRNS));
}

}  // namespace

Image decode_png(std::string_view bytes) {
  Image image;
  decode_png(read_png_outline(bytes), image);
  return image;
}

void decode_png(const PngOutline& outline, Image& image) {
  image.reshape(outline.width, outline.height);
  if (!decode_common_png(outline, image)) decode_any_png(outline, image);
}

void decode_any_png(const PngOutline& outline, Image& image) {
  decode_with_spng(outline, SPNG_FMT_RGBA8, std::as_writable_bytes(image.pixels()));
}

std::vector<DeepColor> decode_deep_png(std::string_view bytes) {
  const PngOutline outline = read_png_outline(bytes);
  std::vector<DeepColor> pixels(size_t{1} * outline.width * outline.height);
  decode_with_spng(outline, SPNG_FMT_RGBA16, std::as_writable_bytes(std::span(pixels)));
  return pixels;
}

}  // namespace hazumi
