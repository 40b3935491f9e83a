#include "raster/stage/own_picture.hpp"

#include <cstring>

namespace hazumi {
namespace {

constexpr int tile_width = 256;

/// Replaces the tile if that part of the picture differs from it.
void refresh(std::shared_ptr<const Image>& tile, const Pixels& pixels, const Rect& area) {
  const size_t row_bytes = sizeof(Color) * area.width();
  const auto row = [&](int y) {
    return &pixels.rgba[sizeof(Color) * ((area.top + y) * pixels.width + area.left)];
  };
  int y = 0;
  while (tile && y < area.height() && std::memcmp(&tile->at(0, y), row(y), row_bytes) == 0) ++y;
  if (y == area.height()) return;
  auto fresh = std::make_shared<Image>(area.width(), area.height());
  for (y = 0; y < area.height(); ++y) {
    std::memcpy(static_cast<void*>(&fresh->at(0, y)), row(y), row_bytes);
  }
  tile = std::move(fresh);
}

}  // namespace

void OwnPicture::paint(DisplayList& list, const View& view, const Pixels& pixels) {
  const Rect bounds{0, 0, pixels.width, pixels.height};
  if (bounds != bounds_) *this = {};
  bounds_ = bounds;
  const Rect crop = pixels_under(to_box(view.crop) * pixels.scale, everywhere);
  const Painter painter(list, {crop, view.scale / pixels.scale, view.left, view.top}, {});
  size_t index = 0;
  for (int top = 0; top < bounds.bottom; top += Pixels::band_height) {
    const size_t band = top / Pixels::band_height;
    const bool is_as_before = band < stamps_.size() && stamps_[band] == pixels.stamps[band];
    for (int left = 0; left < bounds.right; left += tile_width) {
      const Rect area =
          intersection(Rect::sized(left, top, tile_width, Pixels::band_height), bounds);
      if (index == tiles_.size()) tiles_.emplace_back();
      std::shared_ptr<const Image>& tile = tiles_[index++];
      if (!is_as_before) refresh(tile, pixels, area);
      painter.add(Sprite{tile.get(), tile->bounds(), to_box(area)});
      list.kept.push_back(tile);
    }
  }
  stamps_.assign(pixels.stamps.begin(), pixels.stamps.end());
}

}  // namespace hazumi
