#include "raster/codec/png_decoder.hpp"

#include <memory>

#include <spng.h>

#include "raster/codec/png_fast_decoder.hpp"
#include "sim/base/error.hpp"

namespace hazumi {

Image decode_png(std::string_view bytes) {
  Image image;
  decode_png(bytes, read_png_outline(bytes), image);
  return image;
}

void decode_png(std::string_view bytes, const PngOutline& outline, Image& image) {
  image.reshape(outline.width, outline.height);
  if (!decode_common_png(outline, image)) decode_any_png(bytes, image);
}

void decode_any_png(std::string_view bytes, Image& image) {
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0), spng_ctx_free);
  if (!context) throw std::bad_alloc();
  const auto check = [](int status) {
    if (status != 0) throw Error(std::string("damaged PNG: ") + spng_strerror(status));
  };
  constexpr size_t metadata_bytes = 64 << 20;
  check(spng_set_chunk_limits(context.get(), metadata_bytes, metadata_bytes));
  check(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
  check(spng_decode_image(context.get(), image.pixels().data(), image.pixels().size_bytes(),
                          SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
}

}  // namespace hazumi
