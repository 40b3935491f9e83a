#include "sim/load/footing_advice.hpp"

#include <cmath>
#include <optional>

#include <fmt/format.h>

#include "sim/io/numbers.hpp"

namespace hazumi {

namespace {

/// Where the top of one block is a hair above that of the next, and both can be stood on.
std::optional<Vec2> find_seam(const Level& level) {
  constexpr double most = 1;
  const auto is_floor = [&](const Block& block) {
    return !block.is_slanted && block.solidity == Solidity::solid &&
           block.box.width() >= level.grid().cell.x;
  };
  std::optional<Vec2> seam;
  for (const Block& block : level.blocks()) {
    const Box& box = block.box;
    if (!is_floor(block)) continue;
    for (const double x : {box.left, box.right}) {
      level.near(grown(Box{} + Vec2{x, box.top}, most), [&](const Block& other, Surface) {
        const double lip = std::abs(other.box.top - box.top);
        if (is_floor(other) && lip > 0 && lip <= most && other.box.left <= x + most &&
            other.box.right >= x - most) {
          seam = {x, box.top};
        }
      });
    }
    if (seam) break;
  }
  return seam;
}

/// The first run of open cells in a row, or in a column, that is just `size` long between solid
/// ones, and that a body could come to along one of its sides.
std::optional<Vec2> find_gap(const Level& level, bool is_in_row, double size) {
  const CellGrid& grid = level.grid();
  const double cells = size / (is_in_row ? grid.cell.x : grid.cell.y);
  const int length = is_in_row ? grid.columns : grid.rows;
  const int lines = is_in_row ? grid.rows : grid.columns;
  if (cells != std::floor(cells)) return std::nullopt;
  const auto is_solid = [&](int line, int at) {
    return line >= 0 && line < lines &&
           (is_in_row ? level.tile(at, line) : level.tile(line, at)) == Solidity::solid;
  };
  for (int line = 0; line < lines; ++line) {
    for (int at = 0, last = -1; at < length; ++at) {
      if (!is_solid(line, at)) continue;
      const auto is_open = [&](int beside) {
        return beside >= 0 && beside < lines && !is_solid(beside, last);
      };
      if (last >= 0 && at - last - 1 == cells &&
          (is_open(line - 1) || (!is_in_row && is_open(line + 1)))) {
        const Box box = is_in_row ? grid.box_of(last + 1, line) : grid.box_of(line, last + 1);
        return Vec2{box.left, box.top};
      }
      last = at;
    }
  }
  return std::nullopt;
}

}  // namespace

void advise_on_footing(const Settings& settings, const Level& level, Warnings& warnings) {
  const std::optional<size_t> driven = driven_actor(settings);
  if (!driven || settings.sources.game.is_given()) return;
  const std::string& name = settings.sources.actors[*driven].name;
  const PlatformerParams& body = settings.params.actors[*driven].platformer();
  const auto advise = [&](const std::string& key, std::string_view value, std::string_view what,
                          const auto& find) {
    const std::optional<Vec2> at = settings.places.contains(name + key) ? std::nullopt : find();
    if (!at) return;
    warnings.push_back(
        {settings.place_of({"level.map", "level.tiles"}),
         fmt::format(fmt::runtime(what), format_number(at->x), format_number(at->y), name),
         fmt::format("set {}{} = {}", name, key, value)});
  };
  advise(".step_height", "1", "the ground has a seam at {}, {}, whose lip will stop {}",
         [&] { return find_seam(level); });
  advise(".fits_gaps", "true", "the gap at {}, {} is exactly as big as {}, who will pass it by",
         [&] {
           const auto hole = find_gap(level, true, body.width);
           return hole ? hole : find_gap(level, false, body.height);
         });
}

}  // namespace hazumi
