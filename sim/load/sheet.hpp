#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "sim/base/geometry.hpp"
#include "sim/load/files.hpp"

namespace hazumi {

/// One picture of a sprite sheet.
struct SheetCell {
  Rect source;  ///< its pixels in the image
  Box canvas;   ///< where they lie in the whole, untrimmed picture
  Vec2 feet;    ///< in that picture
};

/// Equal cells, numbered row by row. Sprite sheets and tile sets are both cut this way.
struct Grid {
  int cell_width = 1;
  int cell_height = 1;
  int margin = 0;
  int spacing = 0;
  int columns = 0;
  int rows = 0;

  /// Sets `columns` and `rows` to as many whole cells as the image holds.
  void fit(const ImageFile& image);
  int count() const { return columns * rows; }
  Rect cell(int index) const;
};

/// An image and how it is cut up. It holds no pixels.
struct Sheet {
  std::shared_ptr<const ImageFile> image;
  Grid grid;

  int count() const { return grid.count(); }
  SheetCell cell(int index) const;
};

}  // namespace hazumi
