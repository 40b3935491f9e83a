#include "raster/stage/own_picture.hpp"

#include <cstring>
#include <utility>

#include "raster/draw/blend.hpp"
#include "raster/draw/composite.hpp"

namespace hazumi {

// Pixels that are drawn again are often the same, as where a backdrop is laid over the last frame.
void OwnPicture::refresh(Tile& tile, const Pixels& pixels, const Rect& area) {
  spare_.reshape(area.width(), area.height());
  for (int y = 0; y < area.height(); ++y) {
    std::memcpy(static_cast<void*>(&spare_.at(0, y)),
                &pixels.rgba[sizeof(Color) * ((area.top + y) * pixels.width + area.left)],
                sizeof(Color) * area.width());
  }
  tile.is_opaque = is_opaque(spare_.pixels());
  if (pixels.is_premultiplied && !tile.is_opaque) unpremultiply(spare_.pixels());
  if (!tile.image || *tile.image != spare_) {
    tile.image = std::make_shared<Image>(std::exchange(spare_, {}));
  }
}

void OwnPicture::paint(DisplayList& list, const View& view, const Pixels& pixels) {
  const Tiling tiling{pixels.width, pixels.height};
  if (tiling != tiling_) *this = {};
  tiling_ = tiling;
  tiles_.resize(tiling.count());
  const Rect crop = pixels_under(to_box(view.crop) * pixels.scale, everywhere);
  const Painter painter(list, {crop, view.scale / pixels.scale, view.left, view.top}, {});
  for (int i = 0; i < tiling.count(); ++i) {
    const Rect area = tiling.tile(i);
    if (stamps_.empty() || stamps_[i] != pixels.stamps[i]) refresh(tiles_[i], pixels, area);
    const auto& [image, is_solid] = tiles_[i];
    painter.add(Sprite{.image = image.get(),
                       .source = image->bounds(),
                       .target = to_box(area),
                       .is_opaque = is_solid});
    list.kept.push_back(image);
  }
  stamps_.assign(pixels.stamps.begin(), pixels.stamps.end());
}

}  // namespace hazumi
