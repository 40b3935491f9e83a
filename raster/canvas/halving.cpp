#include "raster/canvas/halving.hpp"

#include "raster/vector/mark.hpp"
#include "raster/vector/upright.hpp"
#include "sim/base/maths.hpp"

namespace hazumi {
namespace {

Rect half_size(const Rect& part) { return {0, 0, (part.width() + 1) / 2, (part.height() + 1) / 2}; }

Image half_of(const std::shared_ptr<const LazyImage>& image, const Rect& part) {
  const Rect size = half_size(part);
  const Affine to_half =
      Affine::scale(1.0 * size.width() / part.width(), 1.0 * size.height() / part.height()) *
      Affine::shift({-1.0 * part.left, -1.0 * part.top});
  const Paint paint{Texture{image}, to_half.inverse().value_or(Affine{})};
  Image half(size.width(), size.height());
  if (is_upright(paint, size)) {
    lay_upright(half, size, paint, size);
  } else {
    for (int y = 0; y < size.height(); ++y) shade(paint, 0, y, half.row(y, size));
  }
  return half;
}

}  // namespace

std::optional<ImagePart> halved(const ImagePart& whole, Vec2 scale, ImageCache& cache) {
  if (!(scale.x < 0.75 && scale.y < 0.75)) return {};
  const Rect part = pixels_under(whole.source, whole.texture.image->bounds());
  if (part.empty()) return {};
  Rect size = part;
  int times = 0;
  for (; size.area() > 1 && half_size(size).width() >= round_half_up(part.width() * scale.x) &&
         half_size(size).height() >= round_half_up(part.height() * scale.y);
       ++times) {
    size = half_size(size);
  }
  if (times == 0) return {};

  const uint64_t stamp =
      Stamper{whole.stamp}.add(part.left, part.top, part.right, part.bottom, times).stamp;
  const auto defer = [&] {
    const std::shared_ptr<const LazyImage>& image = whole.texture.image;
    return std::make_shared<LazyImage>(size, image->burden(), [image, part, times] {
      Image half = half_of(image, part);
      for (int done = 1; done < times; ++done) {
        const Rect all = half.bounds();
        half = half_of(std::make_shared<LazyImage>(std::move(half)), all);
      }
      return half;
    });
  };
  const Vec2 ratio{1.0 * size.width() / part.width(), 1.0 * size.height() / part.height()};
  const Vec2 corner{(whole.source.left - part.left) * ratio.x,
                    (whole.source.top - part.top) * ratio.y};
  return ImagePart{{cache.get(stamp, defer)},
                   stamp,
                   {corner.x, corner.y, corner.x + whole.source.width() * ratio.x,
                    corner.y + whole.source.height() * ratio.y}};
}

}  // namespace hazumi
