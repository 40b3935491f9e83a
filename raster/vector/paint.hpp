#pragma once

#include <memory>
#include <variant>

#include "raster/image/lazy_image.hpp"
#include "sim/base/affine.hpp"

namespace hazumi {

/// What a shape is filled with. Colours come out premultiplied.

struct Gradient {
  enum class Kind : uint8_t { linear, radial, conic };

  struct Stop {
    double offset;
    Color color;  ///< straight
  };

  /// The stops are in order, and there is at least one.
  static std::shared_ptr<const std::vector<Color>> ramp_of(std::span<const Stop> stops);

  Kind kind = Kind::linear;
  Vec2 from;
  Vec2 to;
  double from_radius = 0;  ///< or where a conic one starts, in radians
  double to_radius = 0;
  std::shared_ptr<const std::vector<Color>> ramp;
};

struct Texture {
  /// What lies past an edge of the image.
  enum class Beyond : uint8_t { edge, repeat, nothing };

  std::shared_ptr<const LazyImage> image;  ///< premultiplied, and not empty
  Beyond beyond_x = Beyond::edge;
  Beyond beyond_y = Beyond::edge;
  bool smooth = true;      ///< bilinear, rather than nearest
  bool is_opaque = false;  ///< a promise that all of the image is
};

struct Paint {
  std::variant<Color, Gradient, Texture> source;
  Affine from_pixels;  ///< into the gradient's or the image's own coordinates
  uint64_t stamp = 0;  ///< sources with the same stamp are the same
};

/// The paint's colours at the middles of the pixels from x, y rightward.
void shade(const Paint& paint, int x, int y, std::span<Color> colors);

}  // namespace hazumi
