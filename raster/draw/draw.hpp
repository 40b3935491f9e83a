#pragma once

#include "raster/draw/display_list.hpp"

namespace hazumi {

/// The whole picture, drawn from nothing.
Image draw(const DisplayList& list);

/// Draws the list's items over what the image has, within `clip`.
void draw_items(Image& image, const DisplayList& list, const Rect& clip);

/// An image that goes from one display list to the next by redrawing only the damage. It always
/// holds exactly what `draw` would give.
class Canvas {
 public:
  /// Returns the block that it redrew.
  Rect show(const DisplayList& list);

  const Image& image() const { return image_; }

 private:
  DisplayList shown_;
  Image image_;
};

}  // namespace hazumi
