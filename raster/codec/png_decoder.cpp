#include "raster/codec/png_decoder.hpp"

#include <memory>

#include <spng.h>

#include "sim/base/error.hpp"
#include "sim/io/png_chunks.hpp"

namespace hazumi {

Image decode_png(std::string_view bytes) {
  const PngOutline outline = read_png_outline(bytes);
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0), spng_ctx_free);
  if (!context) throw std::bad_alloc();
  const auto check = [](int status) {
    if (status != 0) throw Error(std::string("damaged PNG: ") + spng_strerror(status));
  };
  check(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
  Image image(outline.width, outline.height);
  check(spng_decode_image(context.get(), image.pixels().data(), image.pixels().size_bytes(),
                          SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
  return image;
}

}  // namespace hazumi
