#include "sim/core/terrain/level.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace hazumi {

Level::Level(const CellGrid& grid, std::vector<Solidity> tiles, std::vector<Block> blocks)
    : bounds_(grid.bounds()),
      lowest_(bounds_->bottom),
      has_slopes_(std::ranges::any_of(blocks, &Block::is_slanted)),
      grid_(grid),
      per_pixel_{1 / grid.cell.x, 1 / grid.cell.y},
      tiles_(std::move(tiles)),
      blocks_(std::move(blocks)) {
  if (!blocks_.empty()) file_blocks();
}

// Each block is filed in every bucket that it touches. Buckets start small, and grow until there
// are few enough of them and of filings that memory stays in proportion to the blocks.
void Level::file_blocks() {
  Box all = blocks_.front().box;
  for (const Block& block : blocks_) all = enclosing(all, block.box);
  lowest_ = std::max(lowest_, all.bottom);

  const auto buckets_of = [&](const Block& block) {
    return buckets_.cells_under(grown(block.box, 1));
  };
  const double most = 8.0 * static_cast<double>(blocks_.size()) + 1024;
  all = grown(all, 1);
  for (int64_t side = 64;; side *= 2) {
    const Vec2 cell{static_cast<double>(side), static_cast<double>(side)};
    const double columns = std::ceil(all.width() / cell.x);
    const double rows = std::ceil(all.height() / cell.y);
    if (columns * rows > most) continue;
    buckets_ = {{all.left, all.top}, cell, static_cast<int>(columns), static_cast<int>(rows)};
    double filings = 0;
    for (const Block& block : blocks_) {
      filings += buckets_of(block).width() * buckets_of(block).height();
    }
    if (filings <= most) break;
  }

  const auto for_each_filing = [&](const auto& visit) {
    for (int i = 0; i < std::ssize(blocks_); ++i) {
      const Rect area = buckets_of(blocks_[i]);
      for (int row = area.top; row < area.bottom; ++row) {
        for (int column = area.left; column < area.right; ++column) {
          visit(row * buckets_.columns + column, i);
        }
      }
    }
  };
  starts_.assign(buckets_.columns * buckets_.rows + 1, 0);
  for_each_filing([&](int bucket, int) { ++starts_[bucket]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  filed_.resize(starts_.back());
  for_each_filing([&](int bucket, int block) { filed_[--starts_[bucket]] = block; });
}

std::vector<Block> Level::within(const Box& region) const {
  std::vector<Block> found;
  std::set<int> loose;
  near(region, [&](const Block& block, Surface whose) {
    if (whose.kind == Surface::Kind::tile) found.push_back(block);
    if (whose.kind == Surface::Kind::block) loose.insert(whose.index);
  });
  for (const int index : loose) found.push_back(blocks_[index]);
  return found;
}

}  // namespace hazumi
