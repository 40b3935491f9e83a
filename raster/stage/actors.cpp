#include "raster/stage/actors.hpp"

#include "raster/draw/blend.hpp"
#include "raster/draw/draw.hpp"
#include "sim/base/overloaded.hpp"
#include "sim/core/actors/kinds.hpp"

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

Figure figure_of(const World& world, size_t actor) {
  const auto& [body, kind] = world.state.actors[actor];
  const auto heading = [&body = body](const auto& self) { return heading_of(body, self); };
  // A fallen actor's picture may be taller than its body, and would still show.
  return {world.show.poses[actor], std::visit(heading, kind), !body.fallen};
}

void paint_actor(const Painter& painter, const Scene& scene, size_t index, const Figure& figure,
                 Art& art, uint8_t opacity) {
  if (!figure.shows) return;
  const ActorParams& params = scene.params().actors[index];
  const Pose& pose = figure.pose;
  const Vec2 scale{1 / pose.scale_y, pose.scale_y};
  const Color flash = pose.flash > 0 ? params.flash_color : colors::transparent;
  const auto faded = [&](Color color) { return tinted(color, rgb(0xffffff, opacity)); };

  const auto paint_ball = [&](const BallParams& ball) {
    painter.add(Ellipse{pose.at, scale * ball.radius, faded(over(flash, params.color))});
  };
  const auto paint_platformer = [&](const PlatformerParams& platformer) {
    if (!scene.look->actors[index].sheet) {
      return painter.add(Rectangle{box_at(pose.at, extents_of(platformer)), faded(params.color)});
    }
    Sprite sprite = cell_sprite(scene.look->actors[index], pose.cell, art);
    Box box = sprite.target;
    if (figure.heading < 0) {
      box = {-box.right, box.top, -box.left, box.bottom};
      sprite.flip.x = !sprite.flip.x;
    }
    sprite.target =
        Box{box.left * scale.x, box.top * scale.y, box.right * scale.x, box.bottom * scale.y} +
        pose.at;
    sprite.tint = faded(params.color);
    sprite.flash = flash;
    sprite.smooth = platformer.snap == Snap::none;
    painter.add(sprite);
  };
  std::visit(Overloaded{paint_ball, paint_platformer}, params.kind);
}

}  // namespace hazumi
