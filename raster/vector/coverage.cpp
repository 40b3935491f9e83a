#include "raster/vector/coverage.hpp"

#include <bit>
#include <tuple>
#include <utility>

#include "raster/vector/disc.hpp"
#include "sim/base/maths.hpp"
#include "sim/base/vectorise.hpp"

namespace hazumi {

// Adding up the signed area to the right of each edge is exact only where no two edges overlap, and
// the outlines of strokes overlap all the time. So in each row the pieces of edges are gathered
// into tangles that share columns; between tangles a row is wholly in or out. A tangle is cut into
// slices in which its pieces neither end nor cross, and in each slice only those pieces add their
// area at which the fill rule changes from out to in, or back. A tangle of very many pieces is cut
// into 16 even slices instead, which bounds the time and is right to within 8 levels.
namespace {

constexpr size_t most_exact_pieces = 96;
constexpr int even_slices = 16;

/// Adds the area to the right of a line that goes this far down between two x.
inline void accumulate(double* changes, double from_x, double to_x, double height) {
  if (from_x > to_x) std::swap(from_x, to_x);
  const int last = static_cast<int>(to_x);
  const double slope = static_cast<int>(from_x) < last ? height / (to_x - from_x) : 0;
  for (int column = static_cast<int>(from_x); column <= last; from_x = ++column) {
    const double leaving = std::min(to_x, column + 1.0);
    const double part = slope != 0 ? (leaving - from_x) * slope : height;
    const double passed = part * ((from_x + leaving) / 2 - column);
    changes[column] += part - passed;
    changes[column + 1] += passed;
  }
}

/// A stable sort. Unlike the standard one, it allocates nothing for the few pieces that most rows
/// have.
template <class Item>
void sort_in_place(std::vector<Item>& items, int Item::*key) {
  if (items.size() > 32) return static_cast<void>(std::ranges::stable_sort(items, {}, key));
  for (size_t i = 1; i < items.size(); ++i) {
    const Item item = items[i];
    size_t at = i;
    for (; at > 0 && items[at - 1].*key > item.*key; --at) items[at] = items[at - 1];
    items[at] = item;
  }
}

}  // namespace

void Coverage::cover_box(const Region& region, int top, int bottom) {
  const Box& box = region.box;
  const auto share = [](double low, double high, int pixel) {
    return std::min(high, pixel + 1.0) - std::max(low, 1.0 * pixel);
  };
  const int left = region.area.left;
  const int right = region.area.right;
  const double first = share(box.left, box.right, left);
  const double last = share(box.left, box.right, right - 1);
  const int inner_left = first < 1 ? left + 1 : left;
  const int inner_right = std::max(inner_left, last < 1 ? right - 1 : right);
  for (int y = top; y < bottom; ++y) {
    const double height = share(box.top, box.bottom, y);
    if (inner_left > left) spans_.push_back({y, left, 1, -1, level_of(first * height)});
    if (inner_right > inner_left) {
      spans_.push_back({y, inner_left, inner_right - inner_left, -1, level_of(height)});
    }
    if (right > inner_right) spans_.push_back({y, inner_right, 1, -1, level_of(last * height)});
  }
}

void Coverage::cover_small_disc(const Region& region, int top, int bottom) {
  const Rect& area = region.area;
  if (area.empty()) return;
  const Rect uncut = pixels_under(region.disc->bounds(), everywhere);
  levels_.resize(uncut.area());
  cover_disc(*region.disc, uncut, levels_.data());
  for (int y = top; y < bottom; ++y) {
    const int start = (y - uncut.top) * uncut.width() + area.left - uncut.left;
    spans_.push_back({y, area.left, area.width(), start, 0});
  }
}

// No edges of a convex region overlap, so they need no order. Each adds its area to the rows that
// it crosses, which lie end to end in `changes_`.
HAZUMI_VECTORISED void Coverage::cover_convex(const Region& region, int top, int bottom) {
  const Rect rows{region.area.left, top, region.area.right, bottom};
  const int width = rows.width();
  const int pitch = width + 2;
  changes_.resize(std::max<size_t>(changes_.size(), std::max(0, bottom - top) * pitch));
  for (const Region::Edge& edge : region.edges) cover_edge(edge, rows);
  for (size_t i = 0; i < region.corners.size(); ++i) {
    const Vec2 from = region.corners[i == 0 ? region.corners.size() - 1 : i - 1];
    const Vec2 to = region.corners[i];
    Region::Edge edge = from.y < to.y ? Region::Edge{from, to, 1} : Region::Edge{to, from, -1};
    if (edge.bottom.y <= top || edge.top.y >= bottom || from.y == to.y) continue;
    edge.find_slope();
    cover_edge(edge, rows);
  }
  for (int y = top; y < bottom; ++y) {
    add_levels(y, region.area.left, {&changes_[(y - top) * pitch], size_t(pitch)}, width, 0);
  }
}

inline void Coverage::cover_edge(const Region::Edge& edge, const Rect& rows) {
  const double end = std::min<double>(edge.bottom.y, rows.bottom);
  const auto x_at = [&](double y) {
    return std::clamp<double>(edge.top.x - rows.left + edge.slope * (y - edge.top.y), 0,
                              rows.width());
  };
  for (double y = std::max<double>(edge.top.y, rows.top); y < end;) {
    const int row = static_cast<int>(y);
    const double next = std::min(end, row + 1.0);
    accumulate(&changes_[(row - rows.top) * (rows.width() + 2)], x_at(y), x_at(next),
               edge.winding * (next - y));
    y = next;
  }
}

/// Makes spans of the first `length` of these changes, and clears them all. A long stretch that is
/// wholly in or out needs no levels.
void Coverage::add_levels(int y, int x, std::span<double> changes, int length, double share) {
  constexpr int least_stretch = 16;
  const size_t start = levels_.size();
  levels_.resize(start + std::max(length, 0));
  uint8_t* const levels = levels_.data() + start;
  int begun = 0;
  const auto end_span = [&](int end) {
    if (end > begun) {
      spans_.push_back({y, x + begun, end - begun, static_cast<int>(start + begun), 0});
    }
  };
  for (int i = 0, end = 0; i < length; i = end) {
    const uint8_t level = levels[i] = level_of(std::abs(share += std::exchange(changes[i], 0)));
    const auto bits = [&](int at) { return std::bit_cast<uint64_t>(changes[at]); };
    end = i + 1;
    if (end == length || bits(end) != 0) continue;
    while (end + 4 <= length && (bits(end) | bits(end + 1) | bits(end + 2) | bits(end + 3)) == 0) {
      end += 4;
    }
    while (end < length && bits(end) == 0) ++end;
    if (end - i < least_stretch || (level != 0 && level != 255)) {
      std::fill(levels + i, levels + end, level);
      continue;
    }
    end_span(i);
    if (level != 0) spans_.push_back({y, x + i, end - i, -1, level});
    begun = end;
  }
  end_span(length);
  std::ranges::fill(changes.subspan(std::max(length, 0)), 0);
}

void Coverage::find(const Region& region, int top, int bottom) {
  spans_.clear();
  levels_.clear();
  top = std::max(top, region.area.top);
  bottom = std::min(bottom, region.area.bottom);
  if (region.is_box()) return cover_box(region, top, bottom);
  if (region.disc) return cover_small_disc(region, top, bottom);
  if (region.is_convex) return cover_convex(region, top, bottom);

  rule_ = region.rule;
  changes_.resize(std::max<size_t>(changes_.size(), region.area.right + 2));
  active_.clear();
  auto next = region.edges.begin();
  for (int y = top; y < bottom; ++y) {
    std::erase_if(active_, [&](const Region::Edge* edge) { return edge->bottom.y <= y; });
    for (; next != region.edges.end() && next->top.y < y + 1; ++next) {
      if (next->bottom.y > y) active_.push_back(&*next);
    }
    cover_row(y, region);
  }
}

void Coverage::cover_row(int y, const Region& region) {
  pieces_.clear();
  for (const Region::Edge* edge : active_) {
    const Piece whole{edge->top.y, edge->bottom.y, edge->top.x, edge->bottom.x, edge->winding};
    const auto x_at = [&](double height) {
      return std::clamp<double>(edge->top.x + edge->slope * (height - edge->top.y),
                                region.area.left, region.area.right);
    };
    Piece& piece = pieces_.emplace_back(whole);
    if (whole.top < y) piece.top_x = x_at(piece.top = y);
    if (whole.bottom > y + 1) piece.bottom_x = x_at(piece.bottom = y + 1);
    piece.first_column = static_cast<int>(std::min(piece.top_x, piece.bottom_x));
    piece.last_column = static_cast<int>(std::max(piece.top_x, piece.bottom_x));
  }
  sort_in_place(pieces_, &Piece::first_column);

  int winding = 0;
  int done = region.area.left;
  for (size_t first = 0, end = 0; first < pieces_.size(); first = end) {
    const int left = pieces_[first].first_column;
    int last = left;
    for (; end < pieces_.size() && pieces_[end].first_column <= last; ++end) {
      last = std::max(last, pieces_[end].last_column);
    }
    if (is_in(winding) && left > done) spans_.push_back({y, done, left - done, -1, 255});

    const double share = is_in(winding) ? 1 : 0;
    winding = cover_tangle(std::span(pieces_).subspan(first, end - first), winding);
    done = std::min(last + 1, region.area.right);
    add_levels(y, left, std::span(changes_).subspan(left, last + 2 - left), done - left, share);
  }
}

/// Covers one tangle, and returns the winding to its right.
int Coverage::cover_tangle(std::span<const Piece> pieces, int winding) {
  // Most tangles are one stretch of an outline that passes through the row, and need no slices.
  const int way = pieces.front().winding;
  double travel = 0;
  for (const Piece& piece : pieces) travel += piece.winding == way ? piece.bottom - piece.top : 2;
  if (travel < 1.5) {
    const int change = static_cast<int>(is_in(winding + way)) - static_cast<int>(is_in(winding));
    for (const Piece& piece : pieces) {
      accumulate(changes_.data(), piece.top_x, piece.bottom_x, change * (piece.bottom - piece.top));
    }
    return winding + way;
  }
  const double row = std::floor(pieces.front().top);
  const bool is_exact = pieces.size() <= most_exact_pieces;
  heights_ = {row, row + 1};
  if (is_exact) {
    for (const Piece& piece : pieces) heights_.insert(heights_.end(), {piece.top, piece.bottom});
  } else {
    for (int i = 1; i < even_slices; ++i) heights_.push_back(row + 1.0 * i / even_slices);
  }
  std::ranges::sort(heights_);
  int after = winding;
  for (size_t i = 1; i < heights_.size(); ++i) {
    if (heights_[i] > heights_[i - 1]) {
      after = cover_slice(pieces, heights_[i - 1], heights_[i], winding, is_exact ? 4 : -1);
    }
  }
  return after;
}

/// With `splits_left` under 0, each piece is taken to be upright, where it is half way down.
int Coverage::cover_slice(std::span<const Piece> pieces, double top, double bottom, int winding,
                          int splits_left) {
  const double middle = (top + bottom) / 2;
  crossings_.clear();
  for (const Piece& piece : pieces) {
    if (piece.top > middle || piece.bottom <= middle) continue;
    const auto x_at = [&](double y) {
      return std::clamp(piece.x_at(splits_left < 0 ? middle : y),
                        std::min(piece.top_x, piece.bottom_x),
                        std::max(piece.top_x, piece.bottom_x));
    };
    crossings_.push_back({x_at(top), x_at(bottom), piece.winding});
  }
  std::ranges::sort(crossings_, {}, [](const Crossing& each) {
    return std::tuple(each.top_x + each.bottom_x, each.top_x, each.bottom_x, each.winding);
  });

  for (size_t i = 1; splits_left > 0 && i < crossings_.size(); ++i) {
    const double above = crossings_[i].top_x - crossings_[i - 1].top_x;
    const double below = crossings_[i].bottom_x - crossings_[i - 1].bottom_x;
    if (std::min(above, below) * (bottom - top) > -1e-3) continue;
    const double meeting = top + (bottom - top) * std::clamp(above / (above - below), 0.05, 0.95);
    cover_slice(pieces, top, meeting, winding, splits_left - 1);
    return cover_slice(pieces, meeting, bottom, winding, splits_left - 1);
  }
  for (const Crossing& crossing : crossings_) {
    const bool was_in = is_in(winding);
    winding += crossing.winding;
    if (is_in(winding) != was_in) {
      accumulate(changes_.data(), crossing.top_x, crossing.bottom_x,
                 was_in ? top - bottom : bottom - top);
    }
  }
  return winding;
}

}  // namespace hazumi
