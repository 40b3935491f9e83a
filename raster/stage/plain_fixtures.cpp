#include "raster/stage/plain_fixtures.hpp"

#include <algorithm>
#include <cmath>

#include "raster/stage/plain_tiles.hpp"

namespace hazumi {
namespace {

void paint_slope(const Painter& painter, const Block& block, const LevelParams& params,
                 double dot) {
  const Box& box = block.box;
  const double turf = std::max(1.0, std::floor(box.width() / dot / 5)) * dot;
  // Each band runs on into the tile below, and so meets that of the next slope.
  const auto band = [&](double from, double to, Color color) {
    painter.add(Quad{{{{box.left, block.top.left + from},
                       {box.right, block.top.right + from},
                       {box.right, block.top.right + to},
                       {box.left, block.top.left + to}}},
                     color});
  };
  painter.add(Quad{{{{box.left, block.top.left + dot},
                     {box.right, block.top.right + dot},
                     {box.right, box.bottom + dot},
                     {box.left, box.bottom + dot}}},
                   params.color});
  band(dot, turf + 2 * dot, darker(params.color, 70));
  band(0, turf, params.top_color);
  if (box.width() >= 12 * dot) band(0, dot, lighter(params.top_color, 110));
}

void paint_ladder(const Painter& painter, const Box& box, const LevelParams& params, double dot) {
  const Color wood = lighter(params.color, 95);
  for (int rung = 0; rung < 3; ++rung) {
    const double y = std::floor(box.top + box.height() * rung / 3) + dot;
    painter.add(Rectangle{{box.left + 2 * dot, y, box.right - 2 * dot, y + 2 * dot}, wood});
  }
  for (const double x : {box.left + dot, box.right - 3 * dot}) {
    painter.add(Rectangle{{x, box.top, x + 2 * dot, box.bottom}, params.color});
  }
}

void paint_spikes(const Painter& painter, const Box& box) {
  const double width = box.width() / 3;
  for (int i = 0; i < 3; ++i) {
    const double left = box.left + i * width;
    const Vec2 tip{left + width / 2, box.top};
    painter.add(Quad{{{{left, box.bottom}, tip, tip, {left + width, box.bottom}}}, rgb(0x9c2b3e)});
    painter.add(Quad{{{{left, box.bottom}, tip, tip, {tip.x, box.bottom}}}, rgb(0xf0626a)});
  }
}

void paint_flag(const Painter& painter, const Box& box, double dot) {
  const double pole = box.left + 3 * dot;
  const Vec2 tip{box.right, box.top + box.height() * 0.3};
  painter.add(
      Quad{{{{pole, box.top}, tip, tip, {pole, box.top + box.height() * 0.6}}}, rgb(0xffb020)});
  painter.add(Rectangle{{pole - dot, box.top, pole + dot, box.bottom}, rgb(0x4a4e58)});
}

}  // namespace

void paint_plain_fixtures(const Painter& painter, const Content& content,
                          const LevelParams& params) {
  const double dot = dot_of(*content.level);
  const Box seen = grown(painter.visible(), 8 * dot);
  if (content.level->has_slopes()) {
    for (const Block& block : content.level->within(seen)) {
      if (block.is_slanted) paint_slope(painter, block, params, dot);
    }
  }
  if (!content.zones) return;
  for (const Block& block : content.zones->ladder.within(seen)) {
    paint_ladder(painter, block.box, params, dot);
  }
  for (const Block& block : content.zones->hazard.within(seen)) paint_spikes(painter, block.box);
  for (const Block& block : content.zones->goal.within(seen)) paint_flag(painter, block.box, dot);
}

}  // namespace hazumi
