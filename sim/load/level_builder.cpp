#include "sim/load/level_builder.hpp"

#include <algorithm>

#include "sim/base/limits.hpp"

namespace hazumi {

namespace {

Solidity solidity_of(Stuff stuff) {
  return stuff == Stuff::one_way ? Solidity::one_way : Solidity::solid;
}

}  // namespace

LevelBuilder::Pieces& LevelBuilder::pieces_of(Stuff stuff) {
  return pieces_[std::max(0, static_cast<int>(stuff) - static_cast<int>(Stuff::solid))];
}

void LevelBuilder::add_cell(int column, int row, Stuff stuff) {
  std::vector<Solidity>& tiles = pieces_of(stuff).tiles;
  if (tiles.empty()) tiles.resize(grid_.columns * grid_.rows);
  Solidity& tile = tiles[row * grid_.columns + column];
  tile = std::max(tile, solidity_of(stuff));
}

void LevelBuilder::add(Block block, Stuff stuff) {
  const Rect cells = grid_.cells_under(block.box);
  if (!block.is_slanted && !cells.empty() && grid_.box_of(cells.left, cells.top) == block.box) {
    return add_cell(cells.left, cells.top, stuff);
  }
  std::vector<Block>& blocks = pieces_of(stuff).blocks;
  limits::map_parts.check(std::ssize(blocks) + 1);
  block.solidity = solidity_of(stuff);
  blocks.push_back(block);
}

Level LevelBuilder::level_of(Stuff stuff) {
  auto& [tiles, blocks] = pieces_of(stuff);
  if (stuff != Stuff::solid && tiles.empty() && blocks.empty()) return {};
  tiles.resize(grid_.columns * grid_.rows);
  return {grid_, std::move(tiles), std::move(blocks)};
}

Ground LevelBuilder::build() && {
  Zones zones{level_of(Stuff::ladder), level_of(Stuff::hazard), level_of(Stuff::goal)};
  zones.ladder.for_each([&](const Block& piece) {
    const Box& box = piece.box;
    bool goes_on = false;
    const Vec2 above{box.middle().x, box.top - 0.5};
    zones.ladder.near(grown(Box{} + above, 1),
                      [&](const Block& other, Surface) { goes_on |= other.box.holds(above); });
    if (!goes_on) add({{box.left, box.top, box.right, box.top + 1}}, Stuff::one_way);
  });
  return {level_of(Stuff::solid), std::move(zones)};
}

}  // namespace hazumi
