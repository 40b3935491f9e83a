#include "raster/stage/plain_tiles.hpp"

#include "sim/base/random.hpp"

namespace hazumi {
namespace {

/// Details are placed by a hash of the tile's position, so they never change.
class TilePainter {
 public:
  TilePainter(const Painter& painter, const Level& level, const LevelParams& params)
      : painter_(painter),
        level_(level),
        grid_(level.grid()),
        earth_(params.color),
        turf_(params.top_color),
        dot_(dot_of(level)),
        dots_(static_cast<int>(grid_.cell.x / dot_)) {}

  void paint_earth(const Rect& cells, int row, double overhang) const {
    for (int column = cells.left; column < cells.right; ++column) {
      const int first = column;
      while (column < cells.right && at(column, row) == Solidity::solid) ++column;
      if (column == first) continue;
      Box run = enclosing(grid_.box_of(first, row), grid_.box_of(column - 1, row));
      if (first == 0) run.left -= overhang;
      if (column == grid_.columns) run.right += overhang;
      if (row == grid_.rows - 1) run.bottom += overhang;
      painter_.add(Rectangle{run, earth_});
    }
  }

  void paint_details(int column, int row) const {
    const Box box = grid_.box_of(column, row);
    if (at(column, row) == Solidity::one_way) return paint_plank(box, column, row);
    if (at(column, row) != Solidity::solid || dots_ < 4) return;
    const auto open = [&](int dx, int dy) {
      return at(column + dx, row + dy) != Solidity::solid && !has_slope(column + dx, row + dy);
    };
    Random random(column, row);
    if (dots_ >= 12) paint_stone(box, random);
    const Color edge = darker(earth_, 110);
    if (open(-1, 0)) paint({box.left, box.top, box.left + dot_, box.bottom}, edge);
    if (open(1, 0)) paint({box.right - dot_, box.top, box.right, box.bottom}, edge);
    if (open(0, 1)) paint({box.left, box.bottom - dot_, box.right, box.bottom}, edge);
    if (open(0, -1)) paint_turf(box, random);
  }

 private:
  /// Past its edges the level goes on as it ends, so no outline is drawn there.
  Solidity at(int column, int row) const {
    if (row < 0 && grid_.rows == 1) return Solidity::empty;
    return level_.tile(std::clamp(column, 0, grid_.columns - 1),
                       std::clamp(row, 0, grid_.rows - 1));
  }

  bool has_slope(int column, int row) const {
    const Box cell = grid_.box_of(column, row);
    bool found = false;
    if (level_.has_slopes()) {
      level_.near(cell, [&](const Block& block, Surface) {
        found |= block.is_slanted && block.box == cell;
      });
    }
    return found;
  }

  void paint(const Box& box, Color color) const { painter_.add(Rectangle{box, color}); }

  void paint_dots(const Box& tile, int x, int y, int width, int height, Color color) const {
    Box box = to_box(Rect::sized(x, y, width, height)) * dot_ + Vec2{tile.left, tile.top};
    box.right = x + width >= dots_ ? tile.right : box.right;
    paint(box, color);
  }

  void paint_stone(const Box& box, Random& random) const {
    if (random.below(3) == 0) return;
    const int x = 2 + random.below(dots_ - 8);
    const int y = 7 + random.below(dots_ - 10);
    const int width = 2 + random.below(3);
    paint_dots(box, x, y, width, 1, lighter(earth_, 40));
    paint_dots(box, x, y + 1, width, 1, darker(earth_, 50));
  }

  void paint_turf(const Box& box, Random& random) const {
    const int depth = std::max(1, dots_ / 5);
    paint_dots(box, 0, depth, dots_, 2, darker(earth_, 70));
    paint_dots(box, 0, 0, dots_, depth, turf_);
    if (dots_ < 12) return;
    paint_dots(box, 0, 0, dots_, 1, lighter(turf_, 110));
    for (int x = random.below(3); x + 3 < dots_; x += 5 + random.below(2)) {
      paint_dots(box, x, depth, 3, 1, turf_);
      paint_dots(box, x, depth + 2, 3, 1, darker(earth_, 70));
    }
  }

  void paint_plank(const Box& box, int column, int row) const {
    const int depth = std::max(1, dots_ / 4);
    const Color wood = lighter(earth_, 95);
    paint_dots(box, 0, 0, dots_, depth, wood);
    if (dots_ < 12) return;
    paint_dots(box, 0, 0, dots_, 1, lighter(earth_, 170));
    paint_dots(box, 0, depth, dots_, 1, darker(earth_, 110));
    paint_dots(box, dots_ - 1, 1, 1, depth - 1, earth_);
    if (at(column - 1, row) == Solidity::empty) paint_dots(box, 2, depth + 1, 2, 2, earth_);
    if (at(column + 1, row) == Solidity::empty) paint_dots(box, dots_ - 4, depth + 1, 2, 2, earth_);
  }

  const Painter& painter_;
  const Level& level_;
  const CellGrid& grid_;
  Color earth_;
  Color turf_;
  double dot_;
  int dots_;  ///< across a tile
};

}  // namespace

void paint_plain_tiles(const Painter& painter, const Level& level, const LevelParams& params,
                       double overhang) {
  const TilePainter tiles(painter, level, params);
  const Rect cells = level.grid().cells_under(painter.visible());
  for (int row = cells.top; row < cells.bottom; ++row) {
    tiles.paint_earth(cells, row, overhang);
    for (int column = cells.left; column < cells.right; ++column) tiles.paint_details(column, row);
  }
}

}  // namespace hazumi
