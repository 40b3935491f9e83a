#include "raster/stage/scenery.hpp"

#include "raster/stage/plain_tiles.hpp"
#include "sim/base/maths.hpp"
#include "sim/base/overloaded.hpp"

namespace hazumi {
namespace {

Vec2 rounded(Vec2 point) { return {round_half_up(point.x), round_half_up(point.y)}; }

void paint_image(const Painter& painter, const ImageLayer& layer, Color tint, Art& art) {
  const Image& image = art.image(layer.image);
  const Vec2 size{std::max(1.0, image.width() * layer.scale),
                  std::max(1.0, image.height() * layer.scale)};
  const Box seen = painter.visible();
  constexpr int far = 1 << 30;
  const Rect allowed{layer.repeat_x ? -far : 0, layer.repeat_y ? -far : 0, layer.repeat_x ? far : 1,
                     layer.repeat_y ? far : 1};
  const Rect copies = pixels_under(
      {seen.left / size.x, seen.top / size.y, seen.right / size.x, seen.bottom / size.y}, allowed);
  for (int y = copies.top; y < copies.bottom; ++y) {
    for (int x = copies.left; x < copies.right; ++x) {
      painter.add(Sprite{&image, image.bounds(), CellGrid{{}, size}.box_of(x, y), {}, tint});
    }
  }
}

}  // namespace

void paint_scenery(DisplayList& list, const View& view, const Scene& scene, const World& world,
                   Art& art) {
  const Params& params = scene.params();
  const Vec2 corner = rounded(world.camera.corner + world.camera.shake);
  for (const Layer& layer : scene.look->layers) {
    const Painter painter(
        list, view,
        rounded(Vec2{corner.x * layer.parallax.x, corner.y * layer.parallax.y} - layer.offset));
    std::visit(Overloaded{
                   [&](const ImageLayer& image) { paint_image(painter, image, layer.tint, art); },
                   [&](PlainTiles) {
                     const double overhang =
                         std::max(std::abs(world.camera.shake.x), std::abs(world.camera.shake.y));
                     paint_plain_tiles(painter, *scene.content->level, params.level, overhang);
                   },
               },
               layer.content);
  }
  if (const std::optional<double>& floor = world.terrain.floor) {
    const Painter painter(list, view, corner);
    const Box seen = painter.visible();
    painter.add(
        Rectangle{{seen.left, *floor - 1, seen.right, *floor + 1}, params.level.floor_color});
  }
}

}  // namespace hazumi
