#include "sim/load/sheet/sheet.hpp"

namespace hazumi {

void Grid::fit(const ImageFile& image) {
  // The margin is taken off once: tools differ on whether the far side has one.
  columns = std::max(0, image.width - margin + spacing) / (cell_width + spacing);
  rows = std::max(0, image.height - margin + spacing) / (cell_height + spacing);
}

Rect Grid::cell(int index) const {
  return Rect::sized(margin + index % columns * (cell_width + spacing),
                     margin + index / columns * (cell_height + spacing), cell_width, cell_height);
}

SheetCell Sheet::cell(int index) const {
  if (!grid_image) return atlas[index];
  const Box whole = to_box({0, 0, grid.cell_width, grid.cell_height});
  return {grid_image, grid.cell(index), whole, {whole.right / 2, whole.bottom}};
}

}  // namespace hazumi
