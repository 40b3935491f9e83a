#include "raster/stage/own_picture.hpp"

#include <cstring>

namespace hazumi {

void OwnPicture::paint(const Painter& painter, std::string_view rgba) {
  constexpr int tile_width = 128;
  constexpr int tile_height = 16;
  size_t index = 0;
  for (int top = 0; top < canvas_.bottom; top += tile_height) {
    for (int left = 0; left < canvas_.right; left += tile_width) {
      const Rect area = intersection(Rect::sized(left, top, tile_width, tile_height), canvas_);
      const size_t row_bytes = sizeof(Color) * area.width();
      const auto sent = [&](int y) {
        return &rgba[sizeof(Color) * ((top + y) * canvas_.width() + left)];
      };

      if (index == tiles_.size()) tiles_.emplace_back();
      std::shared_ptr<const Image>& tile = tiles_[index++];
      bool same = tile != nullptr;
      for (int y = 0; same && y < area.height(); ++y)
        same = std::memcmp(&tile->at(0, y), sent(y), row_bytes) == 0;
      if (!same) {
        Image fresh(area.width(), area.height());
        for (int y = 0; y < area.height(); ++y)
          std::memcpy(static_cast<void*>(&fresh.at(0, y)), sent(y), row_bytes);
        tile = std::make_shared<const Image>(std::move(fresh));
      }
      painter.add(Sprite{tile.get(), tile->bounds(), to_box(area)});
      painter.list().kept.push_back(tile);
    }
  }
}

}  // namespace hazumi
