#include "raster/stage/art.hpp"

#include "raster/codec/png_decoder.hpp"
#include "sim/base/error.hpp"

namespace hazumi {

const Image& Art::image(const std::shared_ptr<const ImageFile>& file) {
  auto found = decoded_.find(file);
  if (found == decoded_.end()) {
    found = decoded_.emplace(file, blaming({file->path}, [&] { return decode_png(file->bytes); }))
                .first;
  }
  return found->second;
}

void Art::decode_all(const Look& look) {
  for (const ActorLook& actor : look.actors) {
    if (actor.sheet) image(actor.sheet->image);
  }
  for (const Layer& layer : look.layers) {
    if (const auto* picture = std::get_if<ImageLayer>(&layer.content)) image(picture->image);
  }
}

}  // namespace hazumi
