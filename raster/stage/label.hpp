#pragma once

#include <string>
#include <vector>

#include "raster/draw/display_list.hpp"
#include "sim/base/error.hpp"

namespace hazumi {

/// How many times text is enlarged in a picture of this size.
int text_zoom(const Rect& picture);

/// Lines of text on a plate, which keeps them legible over anything.
struct Label {
  std::vector<std::string> lines;
  int zoom = 1;
  Color ink = colors::paper;
  Color plate = colors::ink;

  int width() const;
  int height() const;

  /// With its top left corner at x, y.
  void add_to(DisplayList& list, int x, int y, const Rect& clip) const;
};

/// A label that fits across `picture`. Warns of characters that the font lacks, and of text that
/// is cut off.
Label make_caption(const std::string& text, const Rect& picture, Warnings& warnings);

}  // namespace hazumi
