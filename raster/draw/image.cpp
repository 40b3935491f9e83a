#include "raster/draw/image.hpp"

#include <algorithm>

#include "raster/draw/blend.hpp"
#include "sim/base/limits.hpp"

namespace hazumi {

Image::Image(int width, int height, Color fill) : width_(width), height_(height) {
  limits::check_image(width, height);
  pixels_.assign(static_cast<size_t>(width) * height, fill);
}

void Image::fill(const Rect& area, Color color) {
  for (int y = area.top; y < area.bottom; ++y) fill_span(row(y, area), color);
}

void Image::paste(const Image& from, const Rect& area, int x, int y) {
  for (int line = 0; line < area.height(); ++line) {
    std::ranges::copy(from.row(area.top + line, area), &at(x, y + line));
  }
}

Image Image::cropped(const Rect& area) const {
  Image part(area.width(), area.height());
  part.paste(*this, area, 0, 0);
  return part;
}

}  // namespace hazumi
