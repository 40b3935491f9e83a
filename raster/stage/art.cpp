#include "raster/stage/art.hpp"

#include <bit>

#include "raster/codec/png_decoder.hpp"
#include "sim/base/error.hpp"

namespace hazumi {

Art::Key Art::key_of(const KeyedImage& image) {
  return {image.file, std::bit_cast<uint32_t>(image.key.value_or(colors::transparent))};
}

const Image& Art::image(const KeyedImage& image) {
  const Key key = key_of(image);
  if (const auto found = decoded_.find(key); found != decoded_.end()) return found->second;
  Image pixels = blaming({image.file->path}, [&] { return decode_png(image.file->bytes); });
  if (image.key) std::ranges::replace(pixels.pixels(), *image.key, colors::transparent);
  return decoded_[key] = std::move(pixels);
}

void Art::decode_all(const Look& look) {
  for (const ActorLook& actor : look.actors) {
    if (!actor.sheet) continue;
    if (actor.sheet->grid_image) image({actor.sheet->grid_image});
    for (const SheetCell& cell : actor.sheet->atlas) image({cell.image});
  }
  for (const Backdrop& backdrop : look.backdrops) image(backdrop.image.image);
  if (!look.map) return;
  for (const Tile& tile : look.map->tiles) image(tile.image);
  for (const MapLayer& layer : look.map->layers) {
    if (const auto* picture = std::get_if<ImageLayer>(&layer.content)) image(picture->image);
  }
}

}  // namespace hazumi
