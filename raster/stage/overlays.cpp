#include "raster/stage/overlays.hpp"

#include <fmt/format.h>

#include "raster/stage/ground_overlay.hpp"
#include "raster/stage/label.hpp"
#include "sim/core/actors/attack.hpp"
#include "sim/core/actors/kinds.hpp"

namespace hazumi {
namespace {

constexpr size_t trail_ticks = 90;
constexpr double arrow_ticks = 6;  ///< an arrow reaches as far as this many ticks would go
constexpr Color trail_color = rgb(0x2f7fe0);
constexpr Color body_color = rgb(0x12a150);
constexpr Color arrow_color = rgb(0xe0355b);
constexpr Color held_color = rgb(0xffc53d);

/// A line 1 px thick, just inside the box.
void paint_outline(const Painter& painter, const Box& box, Color color) {
  painter.add(Rectangle{{box.left, box.top, box.right, box.top + 1}, color});
  painter.add(Rectangle{{box.left, box.bottom - 1, box.right, box.bottom}, color});
  painter.add(Rectangle{{box.left, box.top + 1, box.left + 1, box.bottom - 1}, color});
  painter.add(Rectangle{{box.right - 1, box.top + 1, box.right, box.bottom - 1}, color});
}

void paint_arrow(const Painter& painter, Vec2 from, Vec2 along) {
  const double length = std::sqrt(along.x * along.x + along.y * along.y);
  if (length < 2) return;
  constexpr double width = 1.5;
  const Vec2 tip = from + along;
  const Vec2 back = along * (-std::min(5.0, length / 2) / length);
  const Vec2 side = Vec2{-back.y, back.x} * 0.7;
  for (const Vec2 end : {from, tip + back + side, tip + back - side}) {
    painter.add(Line{end, tip, width, arrow_color});
  }
  painter.add(Ellipse{tip, {width / 2, width / 2}, arrow_color});
}

/// A row of key caps in the bottom left corner, lit while held.
void paint_keys(const Painter& painter, std::span<const std::string> names, Buttons held) {
  std::vector<std::string> caps{"←", "→", "↑", "↓", "jump", "attack"};
  for (size_t i = caps.size(); i < names.size(); ++i) caps.push_back(names[i]);
  const Rect picture = painter.output();
  const int zoom = text_zoom(picture);
  int x = picture.left + 3 * zoom;
  for (size_t i = 0; i < caps.size(); ++i) {
    const bool lit = held.has(static_cast<Button>(i));
    const Label cap{
        {caps[i]}, zoom, lit ? colors::ink : rgb(0x8b8d92), lit ? held_color : rgb(0xdedbd3)};
    cap.add_to(painter.list(), x, picture.bottom - cap.height() - 3 * zoom, picture);
    x += cap.width() + 2 * zoom;
  }
}

/// Its running leaf, or else its clip, or else where it is.
std::string activity_of(const World& world, size_t index) {
  const Actor& actor = world.state.actors[index];
  const ActorContent& content = world.rules.content.actors[index];
  if (!content.tree.nodes.empty() && actor.platformer().leaf != 0) {
    return content.tree.labels[actor.platformer().leaf];
  }
  if (!content.clips.empty()) return content.clips[world.show.poses[index].playhead.clip].name;
  return actor.body.on_ground ? "ground" : "air";
}

std::string tenths(double value) {
  return fmt::format("{:.1f}", std::round(value * 10) / 10 + 0.0);
}

}  // namespace

void Overlays::observe(const World& world) {
  if (!chosen_.has(Overlay::trail)) return;
  std::vector<Vec2>& points = trail_.emplace_back();
  for (size_t i = 0; i < world.state.actors.size(); ++i) {
    if (is_nowhere(world.state.actors[i])) continue;
    points.push_back(box_of(world.state.actors[i], scene_.params().actors[i]).middle());
  }
  if (trail_.size() > trail_ticks) trail_.pop_front();
}

void Overlays::paint_behind(const Painter& painter, const World& world) const {
  if (chosen_.has(Overlay::ground)) paint_ground(painter, world);
  size_t age = trail_.size();
  for (const std::vector<Vec2>& points : trail_) {
    Color color = trail_color;
    color.a = static_cast<uint8_t>(255 - 64 * (--age * 4 / trail_ticks));  // few steps suit a GIF
    for (const Vec2 point : points) painter.add(Ellipse{point, {1.25, 1.25}, color});
  }
}

void Overlays::paint_in_front(const Painter& painter, const World& world, Buttons held) const {
  for (size_t i = 0; chosen_.any() && i < world.state.actors.size(); ++i) {
    const Actor& actor = world.state.actors[i];
    if (is_nowhere(actor)) continue;
    const Box body = box_of(actor, scene_.params().actors[i]);
    if (chosen_.has(Overlay::body)) {
      paint_outline(painter, body, body_color);
      if (const auto box = hit_box(actor, scene_.params().actors[i])) {
        paint_outline(painter, *box, arrow_color);
      }
    }
    if (chosen_.has(Overlay::velocity)) {
      paint_arrow(painter, body.middle(), Vec2{actor.body.vx, actor.body.vy} * arrow_ticks);
    }
  }
  if (chosen_.has(Overlay::state)) paint_state(painter, world);
  const bool has_buttons = of_puppets_ || !scene_.content->steered.empty();
  if (!chosen_.has(Overlay::keys) || !has_buttons) return;
  std::span<const std::string> names = scene_.timeline->names;
  const bool lacks_dash =
      !of_puppets_ &&
      scene_.params().actors[scene_.content->steered.front()].platformer().moves.dash.ticks == 0;
  paint_keys(painter, lacks_dash ? names.first(0) : names, held);
}

void Overlays::paint_state(const Painter& painter, const World& world) const {
  const Rect picture = painter.output();
  const int zoom = text_zoom(picture);
  for (size_t i = 0; i < world.state.actors.size(); ++i) {
    const Actor& actor = world.state.actors[i];
    if (is_nowhere(actor)) continue;
    const Box body = box_of(actor, scene_.params().actors[i]);
    const Rect seen = pixels_under(
        painter.placed(Box{body.left, body.top - 8, body.right, body.bottom}), picture);
    if (seen.empty()) continue;
    const Label tag{{activity_of(world, i), tenths(actor.body.vx) + ", " + tenths(actor.body.vy)},
                    zoom,
                    colors::ink,
                    colors::white};
    const int x = std::min((seen.left + seen.right - tag.width()) / 2, picture.right - tag.width());
    tag.add_to(painter.list(), std::max(x, picture.left),
               std::max(seen.top - tag.height(), picture.top), picture);
  }
  const Label clock{
      {fmt::format("{}tick {}", world.state.frozen ? "frozen, " : "", world.state.tick)},
      zoom,
      colors::ink,
      colors::white};
  clock.add_to(painter.list(), picture.right - clock.width() - 3 * zoom,
               picture.bottom - clock.height() - 3 * zoom, picture);
}

}  // namespace hazumi
