#include "raster/stage/actors.hpp"

#include "raster/draw/blend.hpp"
#include "raster/draw/draw.hpp"

namespace hazumi {

Sprite cell_sprite(const ActorLook& look, int cell, Art& art) {
  const SheetCell picture = look.sheet->cell(cell);
  const Vec2 feet = look.feet.value_or(picture.feet);
  return {&art.image({picture.image}),
          picture.source,
          (picture.canvas - feet) * look.scale,
          {.y = picture.rotated, .diagonal = picture.rotated}};
}

Box inked_box(const Scene& scene) {
  Art art;
  ActorLook look = scene.look->actors.front();
  look.feet = Vec2{};
  Sprite sprite =
      cell_sprite(look, scene.content->actors.front().clips.front().frames.front().cell, art);
  const Vec2 corner{sprite.target.left, sprite.target.top};
  sprite.target = sprite.target - corner;
  DisplayList list{static_cast<int>(sprite.target.right) + 1,
                   static_cast<int>(sprite.target.bottom) + 1};
  list.add(sprite);
  const Image image = draw(list);
  const Rect inked =
      bounds_where(image.bounds(), [&](int x, int y) { return image.at(x, y).a >= 128; });
  return to_box(inked.empty() ? image.bounds() : inked) + corner;
}

void paint_actor(const Painter& painter, const Scene& scene, size_t index, const Actor& actor,
                 Art& art, uint8_t opacity) {
  if (actor.fallen) return;  // its picture may be taller than its body, and still show
  const ActorParams& params = scene.params().actors[index];
  const Pose& pose = actor.pose;
  const double scale_x = 1 / pose.scale_y;
  const Color flash = pose.flash > 0 ? params.flash_color : colors::transparent;
  Color color = params.ball() != nullptr ? over(flash, params.color) : params.color;
  color.a = multiply(color.a, opacity);
  if (const BallParams* ball = params.ball()) {
    return painter.add(Ellipse{pose.at, Vec2{scale_x, pose.scale_y} * ball->radius, color});
  }

  Sprite sprite = cell_sprite(scene.look->actors[index], pose.cell, art);
  Box box = sprite.target;
  if (actor.facing < 0) {
    box = {-box.right, box.top, -box.left, box.bottom};
    sprite.flip.x = !sprite.flip.x;
  }
  sprite.target = Box{box.left * scale_x, box.top * pose.scale_y, box.right * scale_x,
                      box.bottom * pose.scale_y} +
                  pose.at;
  sprite.tint = color;
  sprite.flash = flash;
  sprite.smooth = params.platformer()->snap == Snap::none;
  painter.add(sprite);
}

}  // namespace hazumi
