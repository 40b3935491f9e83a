#pragma once

#include "raster/canvas/halving.hpp"
#include "raster/canvas/surface.hpp"
#include "raster/vector/filter.hpp"
#include "raster/vector/image_cache.hpp"
#include "raster/vector/stroke.hpp"

namespace hazumi {

struct Shadow {
  Color color;  ///< straight
  double blur = 0;
  Vec2 offset;

  bool shows() const { return color.a > 0 && (blur > 0 || offset != Vec2{}); }
};

/// What `save` saves.
struct DrawingState {
  Affine transform;
  ClipMask clip;
  Paint fill{rgb(0)};  ///< its matrix is from the user's coordinates, until it is used
  Paint stroke{rgb(0)};
  LineStyle line;
  Shadow shadow;
  Filter filter;
  uint8_t alpha = 255;
  Composite composite = Composite::source_over;
  bool smoothing = true;
};

/// A canvas and its 2D context: calls in, marks on a surface out. Callers give the canvas's own
/// pixels, and the surface has `scale` times as many each way.
class Context {
 public:
  Context(CanvasSurface surface, int scale, bool opaque, ImageCache& effects);

  CanvasSurface& surface() { return surface_; }
  DrawingState& state() { return state_; }
  int scale() const { return scale_; }

  void save();
  void restore();

  /// Clears the pixels, the path and all of the state.
  void reset();

  void set_transform(const Affine& transform);

  /// The current path. After `lend_path`, it is a temporary one until that has been used.
  Path& path() { return lent_ ? *lent_ : path_; }
  void lend_path();

  void fill(FillRule rule);
  void stroke();
  void clip(FillRule rule);
  bool is_in_path(Vec2 point, FillRule rule);
  bool is_in_stroke(Vec2 point);

  void fill_rect(const Box& box);
  void clear_rect(const Box& box);

  /// Draws the part `source` of the image, stretched over `target`.
  void draw_image(CanvasSurface& image, const Box& source, const Box& target);

  /// The same, but an image that is smoothed and drawn small is halved first.
  void draw_file_image(CanvasSurface& image, const Box& source, const Box& target);

  /// Replaces pixels with premultiplied ones, whatever the state is.
  void put_image(Image image, uint64_t stamp, int x, int y);

 private:
  /// A shape on the surface: an upright box, an arc, or else lines.
  struct Outline {
    std::optional<Box> box;
    const Arc* arc = nullptr;
    const Polylines* lines = nullptr;
    FillRule rule = FillRule::non_zero;

    Region region(Vec2 shift, const Rect& within) const;
  };

  Outline outline_of(const Box& box);
  static Outline outline_of(Path& path, FillRule rule);
  void paint_image(ImagePart image, Box target, const CanvasSurface* surface);
  void paint(const Outline& outline, Paint paint, const CanvasSurface* source = nullptr);
  void paint_filtered(const Outline& outline, const Paint& paint);
  void paint_with_shadow(const Outline& outline, Paint paint,
                         const CanvasSurface* source = nullptr);
  void paint_shadow(const Outline& outline, const Paint& paint);
  Paint filtered(const Outline& outline, const Paint& paint, Vec2 offset, const Rect& area,
                 const Filter& filter);

  CanvasSurface surface_;
  int scale_;
  bool opaque_;
  ImageCache& effects_;  ///< shadows, filtered shapes and halved images, which most frames repeat
  DrawingState state_;
  std::vector<DrawingState> saved_;
  Path path_;
  std::optional<Path> lent_;
  Path scratch_;
};

}  // namespace hazumi
