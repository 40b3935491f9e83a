#pragma once

#include <algorithm>

#include "sim/core/terrain/terrain.hpp"

namespace hazumi {

/// A block as one body meets it: the open region of positions at which the body would overlap it.
///
/// Over a slope, a body rests on its corner. The height at which it does is worked out the same way
/// wherever it is needed, and never rises and falls out of step with x, however it is rounded.
struct Obstacle {
  Obstacle(const Block& its_block, const Extents& its_extents)
      : block(its_block),
        extents(its_extents),
        inside{block.box.left - extents.side, block.box.top - extents.below,
               block.box.right + extents.side, block.box.bottom + extents.above} {}

  bool is_solid() const { return block.solidity == Solidity::solid; }
  bool spans(double x) const { return x > inside.left && x < inside.right; }
  bool holds(Vec2 at) const { return spans(at.x) && at.y > top_at(at.x) && at.y < bottom_at(at.x); }

  double top_at(double x) const {
    if (!block.is_slanted) return inside.top;
    return std::min(height(block.top, x - extents.side), height(block.top, x + extents.side)) -
           extents.below;
  }

  double bottom_at(double x) const {
    if (!block.is_slanted) return inside.bottom;
    return std::max(height(block.bottom, x - extents.side),
                    height(block.bottom, x + extents.side)) +
           extents.above;
  }

  /// Of the slope that is its top, or its bottom, pointing out of it.
  Vec2 top_normal() const { return unit({block.top.right - block.top.left, -block.box.width()}); }
  Vec2 bottom_normal() const {
    return unit({block.bottom.left - block.bottom.right, block.box.width()});
  }

  const Block& block;
  Extents extents;
  Box inside;  ///< the region's bounds

 private:
  double height(const Block::Edge& edge, double x) const {
    if (x >= block.box.right) return edge.right;
    const double share = std::max(0.0, x - block.box.left) / block.box.width();
    return std::clamp(edge.left + (edge.right - edge.left) * share, std::min(edge.left, edge.right),
                      std::max(edge.left, edge.right));
  }
};

/// Calls `visit(obstacle, surface)` for the tiles, blocks and platforms near a move.
template <class Visit>
void near_move(const Terrain& terrain, Vec2 from, Vec2 to, const Extents& extents,
               const Visit& visit) {
  const Box path = grown(enclosing(box_at(from, extents), box_at(to, extents)), 1);
  if (terrain.level != nullptr) {
    terrain.level->near(
        path, [&](const Block& block, Surface whose) { visit(Obstacle(block, extents), whose); });
  }
  for (int i = 0; i < std::ssize(terrain.platforms); ++i) {
    const Block& block = terrain.platforms[i];
    if (block.solidity != Solidity::empty && overlap(block.box, path)) {
      visit(Obstacle(block, extents), Surface{Surface::Kind::platform, i});
    }
  }
}

}  // namespace hazumi
