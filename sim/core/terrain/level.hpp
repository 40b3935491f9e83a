#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/base/geometry.hpp"

namespace hazumi {

enum class Solidity : uint8_t { empty, one_way, solid };

/// Equal cells laid over the world.
struct CellGrid {
  Vec2 origin;
  Vec2 cell{1, 1};
  int columns = 0;
  int rows = 0;

  /// Neighbours get exactly the same number for the edge that they share.
  Box box_of(int column, int row) const {
    return {origin.x + column * cell.x, origin.y + row * cell.y, origin.x + (column + 1) * cell.x,
            origin.y + (row + 1) * cell.y};
  }

  Box bounds() const {
    return {origin.x, origin.y, origin.x + columns * cell.x, origin.y + rows * cell.y};
  }

  /// The cells that a region touches.
  Rect cells_under(const Box& region) const {
    const Box moved = region - origin;
    return pixels_under(
        {moved.left / cell.x, moved.top / cell.y, moved.right / cell.x, moved.bottom / cell.y},
        {0, 0, columns, rows});
  }
};

/// A box; or, if it is slanted, the part of one between two sloping edges.
struct Block {
  struct Edge {
    double left = 0;  ///< its y there
    double right = 0;

    bool operator==(const Edge&) const = default;
  };

  Box box;
  Solidity solidity = Solidity::solid;
  bool is_slanted = false;
  Edge top;
  Edge bottom;

  static Block between(double left, double right, Edge top, Edge bottom) {
    const Box box{left, std::min(top.left, top.right), right, std::max(bottom.left, bottom.right)};
    if (top.left == top.right && bottom.left == bottom.right) return {box};
    return {box, Solidity::solid, true, top, bottom};
  }

  bool operator==(const Block&) const = default;
};

/// A piece of ground.
struct Surface {
  enum class Kind : uint8_t { none, floor, wall, tile, block, platform };

  Kind kind = Kind::none;
  int index = 0;  ///< of a tile, row by row, of a block, or of a platform

  bool operator==(const Surface&) const = default;
};

/// The solid and one-way boxes of a level: a grid of tiles, and loose blocks of any size. Finding
/// those in a region costs what is there, not the size of the level.
class Level {
 public:
  Level() = default;
  Level(const CellGrid& grid, std::vector<Solidity> tiles, std::vector<Block> blocks);

  bool operator==(const Level& other) const {
    return tiles_ == other.tiles_ && blocks_ == other.blocks_;
  }

  /// Its edges; nothing for a zone of which the level has no piece.
  const std::optional<Box>& bounds() const { return bounds_; }

  /// The lowest edge of anything in it.
  double lowest() const { return lowest_; }

  const CellGrid& grid() const { return grid_; }
  const std::vector<Block>& blocks() const { return blocks_; }
  bool has_slopes() const { return has_slopes_; }
  Solidity tile(int column, int row) const { return tiles_[row * grid_.columns + column]; }
  /// Whether it is a tile with a solid one on top.
  bool is_buried(Surface whose) const {
    return whose.kind == Surface::Kind::tile && whose.index >= grid_.columns &&
           tiles_[whose.index - grid_.columns] == Solidity::solid;
  }

  /// Calls `visit(block, surface)` for each tile and block that may touch the region, some more
  /// than once.
  template <class Visit>
  void near(const Box& region, const Visit& visit) const {
    const Rect cells = cells_near(region);
    for (int row = cells.top; row < cells.bottom; ++row) {
      for (int column = cells.left; column < cells.right; ++column) {
        if (tile(column, row) != Solidity::empty) {
          visit(Block{grid_.box_of(column, row), tile(column, row)},
                Surface{Surface::Kind::tile, row * grid_.columns + column});
        }
      }
    }
    if (blocks_.empty()) return;
    const Rect buckets = buckets_.cells_under(region);
    for (int row = buckets.top; row < buckets.bottom; ++row) {
      const int first = row * buckets_.columns;
      for (int i = starts_[first + buckets.left]; i < starts_[first + buckets.right]; ++i) {
        visit(blocks_[filed_[i]], Surface{Surface::Kind::block, filed_[i]});
      }
    }
  }

  /// The same, each once.
  std::vector<Block> within(const Box& region) const;

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (int i = 0; i < std::ssize(tiles_); ++i) {
      if (tiles_[i] != Solidity::empty) {
        visit(Block{grid_.box_of(i % grid_.columns, i / grid_.columns), tiles_[i]});
      }
    }
    for (const Block& block : blocks_) visit(block);
  }

 private:
  /// The grid's `cells_under`, but quicker, and at times with a row or column more.
  Rect cells_near(const Box& region) const {
    const auto place = [](double offset, double per_pixel, int cells, double more) {
      return static_cast<int>(std::min<double>(std::max(offset * per_pixel + more, 0.0), cells));
    };
    const Box moved = region - grid_.origin;
    return {place(moved.left, per_pixel_.x, grid_.columns, 0),
            place(moved.top, per_pixel_.y, grid_.rows, 0),
            place(moved.right, per_pixel_.x, grid_.columns, 1),
            place(moved.bottom, per_pixel_.y, grid_.rows, 1)};
  }

  void file_blocks();

  std::optional<Box> bounds_;
  double lowest_ = 0;
  bool has_slopes_ = false;
  CellGrid grid_;
  Vec2 per_pixel_;  ///< in cells
  std::vector<Solidity> tiles_;
  std::vector<Block> blocks_;
  CellGrid buckets_;
  std::vector<int> starts_;  ///< of each bucket's stretch of `filed_`
  std::vector<int> filed_;   ///< indices of blocks
};

/// What a body is in, rather than runs into. Each is a level whose solid parts are the zone.
struct Zones {
  Level ladder;
  Level hazard;
  Level goal;

  bool operator==(const Zones&) const = default;
};

}  // namespace hazumi
