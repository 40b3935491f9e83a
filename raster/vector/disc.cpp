#include "raster/vector/disc.hpp"

#include <algorithm>
#include <array>

#include "raster/vector/coverage.hpp"
#include "sim/base/maths.hpp"
#include "sim/base/vectorise.hpp"

namespace hazumi {

// A disc is the polygon that a path would make of its arc, and each edge adds the area to its
// right, as in Coverage. But here every edge is shorter than a pixel, so it lies within two rows
// and two columns. That needs no branch, and several edges are worked out at once.
namespace {

constexpr int most_disc_steps = 104;
constexpr int most_disc_points = 112;  ///< those of the steps and the ends, in whole vectors

/// The cells have a margin of one, since a point may lie on the far side of the area.
constexpr int cell_rows = most_disc_side + 3;
constexpr int cell_columns = most_disc_side + 4;

template <class Value>
using ForEachEdge = std::array<Value, most_disc_points>;

/// What each edge adds, within one row, to the changes of three neighbouring cells.
struct RowChanges {  // NOLINT(*-member-init): they are filled before they are read
  ForEachEdge<double> first;
  ForEachEdge<double> second;
  ForEachEdge<double> third;

  /// The edge goes this far down between two x, which count from the first cell's left side.
  void set(size_t edge, double from_x, double to_x, double height) {
    const double left = std::min(from_x, to_x);
    const double right = std::max(from_x, to_x);
    const double left_beyond = std::max(left - 1, 0.0);
    const double right_beyond = std::max(right - 1, 0.0);
    const double share_beyond = (right_beyond - left_beyond) / std::max(right - left, 1e-30);
    const double beyond = share_beyond * (left_beyond + right_beyond) / 2;
    const double in_first = 1 - (left + right) / 2 + beyond;
    first[edge] = height * in_first;
    second[edge] = height * (1 - beyond - in_first);
    third[edge] = height * beyond;
  }

  void add_to(double* cells, size_t edge) const {
    cells[0] += first[edge];
    cells[1] += second[edge];
    cells[2] += third[edge];
  }
};

}  // namespace

bool is_small_disc(const Arc& arc) {
  if (std::abs(arc.sweep) != 2 * pi) return false;
  const Box bounds = arc.bounds();
  const int steps = arc.steps();
  const auto fits = [&](double side) { return side < most_disc_side - 1 && side * pi < steps; };
  return steps <= most_disc_steps && fits(bounds.width()) && fits(bounds.height());
}

HAZUMI_VECTORISED void cover_disc(const Arc& disc, const Rect& area, uint8_t* levels) {
  const std::span<const Vec2> circle = disc.points_on_circle();
  const size_t edges = (circle.size() + 3) / 4 * 4;
  Affine to_cells = disc.from_circle;
  to_cells.e -= area.left - 1;
  to_cells.f -= area.top - 1;
  ForEachEdge<double> xs;
  ForEachEdge<double> ys;
  for (size_t i = 0; i < circle.size(); ++i) {
    const Vec2 point = to_cells(circle[i]);
    xs[i] = point.x;
    ys[i] = point.y;
  }
  for (size_t i = circle.size(); i <= edges; ++i) {
    xs[i] = xs[0];
    ys[i] = ys[0];
  }

  const int width = area.width();
  const int pitch = width + 4;
  ForEachEdge<int> places;
  RowChanges upper;
  RowChanges lower;
  for (size_t i = 0; i < edges; ++i) {
    const int column = static_cast<int>(std::min(xs[i], xs[i + 1]));
    const int row = static_cast<int>(std::min(ys[i], ys[i + 1]));
    places[i] = row * pitch + column;
    const Vec2 from{xs[i] - column, ys[i] - row};
    const Vec2 to{xs[i + 1] - column, ys[i + 1] - row};
    const double upper_height = std::min(to.y, 1.0) - std::min(from.y, 1.0);
    const double height = to.y - from.y;
    const double top_x = height > 0 ? from.x : to.x;
    const double bottom_x = height > 0 ? to.x : from.x;
    const double upper_share = std::abs(upper_height) / std::max(std::abs(height), 1e-30);
    const double cut_x = top_x + (bottom_x - top_x) * upper_share;
    upper.set(i, top_x, cut_x, upper_height);
    lower.set(i, cut_x, bottom_x, height - upper_height);
  }

  std::array<double, size_t{cell_rows} * cell_columns> changes;  // NOLINT(*-member-init)
  std::fill_n(changes.begin(), (area.height() + 3) * pitch, 0.0);
  // Neighbouring edges add to the same cells and would wait for each other, so four sides of the
  // disc take turns.
  for (size_t i = 0; i < edges / 4; ++i) {
    for (size_t side = 0; side < 4; ++side) {
      const size_t edge = i + side * (edges / 4);
      upper.add_to(&changes[places[edge]], edge);
      lower.add_to(&changes[places[edge] + pitch], edge);
    }
  }

  std::array<double, size_t{most_disc_side} * most_disc_side> shares;  // NOLINT(*-member-init)
  int count = 0;
  for (int y = 1; y <= area.height(); ++y) {
    const double* const row = &changes[size_t{1} * y * pitch];
    double share = row[0];
    for (int x = 1; x <= width; ++x) shares[count++] = share += row[x];
  }
  for (int i = 0; i < count; ++i) levels[i] = level_of(std::abs(shares[i]));
}

}  // namespace hazumi
