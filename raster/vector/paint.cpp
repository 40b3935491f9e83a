#include "raster/vector/paint.hpp"

#include "raster/image/blend.hpp"
#include "raster/vector/shading.hpp"
#include "sim/base/overloaded.hpp"

namespace hazumi {

void shade(const Paint& paint, int x, int y, std::span<Color> colors) {
  std::visit(Overloaded{[&](Color color) { fill_span(colors, color); },
                        [&](const Gradient& gradient) {
                          shade_gradient(gradient, paint.from_pixels, x, y, colors);
                        },
                        [&](const Texture& texture) {
                          shade_texture(texture, paint.from_pixels, x, y, colors);
                        }},
             paint.source);
}

}  // namespace hazumi
