#include "raster/canvas/context.hpp"

#include "raster/vector/blur.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/maths.hpp"

namespace hazumi {
namespace {

Box box_between(Vec2 a, Vec2 b) { return enclosing(Box{} + a, Box{} + b); }

Rect widened(const Rect& rect, int by) { return pixels_under(grown(to_box(rect), by), everywhere); }

}  // namespace

Context::Context(CanvasSurface surface, int scale, bool opaque, ImageCache& effects)
    : surface_(std::move(surface)),
      scale_(scale),
      opaque_(opaque),
      effects_(effects),
      state_{.clip = {surface_.bounds()}} {
  set_transform({});
  if (opaque) reset();
}

void Context::save() {
  limits::saved_states.check(std::ssize(saved_) + 1);
  saved_.push_back(state_);
}

void Context::restore() {
  if (saved_.empty()) return;
  state_ = std::move(saved_.back());
  saved_.pop_back();
  path_.transform = state_.transform;
}

void Context::reset() {
  saved_.clear();
  path_.clear();
  lent_.reset();
  state_ = {.clip = {surface_.bounds()}};
  clear_rect(to_box(surface_.bounds()));
  set_transform({});
}

void Context::set_transform(const Affine& transform) {
  path().transform = path_.transform = state_.transform = Affine::scale(scale_, scale_) * transform;
}

void Context::lend_path() { lent_.emplace().transform = state_.transform; }

void Context::fill(FillRule rule) {
  paint(outline_of(path(), rule), state_.fill);
  lent_.reset();
}

void Context::stroke() {
  const Polylines lines = stroked(path().lines(), state_.line, state_.transform);
  paint({.lines = &lines}, state_.stroke);
  lent_.reset();
}

void Context::clip(FillRule rule) {
  state_.clip = state_.clip.narrowed(outline_of(path(), rule).region({}, state_.clip.area),
                                     MarkPainter::local().coverage());
  lent_.reset();
}

bool Context::is_in_path(Vec2 point, FillRule rule) {
  const bool is_in = state_.transform.inverse() && is_inside(path().lines(), rule, point * scale_);
  lent_.reset();
  return is_in;
}

bool Context::is_in_stroke(Vec2 point) {
  const Polylines lines = stroked(path().lines(), state_.line, state_.transform);
  lent_.reset();
  return is_inside(lines, FillRule::non_zero, point * scale_);
}

void Context::fill_rect(const Box& box) { paint(outline_of(box), state_.fill); }

void Context::clear_rect(const Box& box) {
  surface_.add({outline_of(box).region({}, state_.clip.area),
                {rgb(0)},
                255,
                opaque_ ? Composite::source_over : Composite::clear,
                state_.clip});
}

void Context::draw_image(CanvasSurface& image, const Box& source, const Box& target) {
  paint_image({image.texture(), image.stamp(), source}, target, &image);
}

void Context::draw_file_image(CanvasSurface& image, const Box& source, const Box& target) {
  const Affine& transform = state_.transform;
  const Vec2 scale{
      length({transform.a, transform.b}) / scale_ * std::abs(target.width() / source.width()),
      length({transform.c, transform.d}) / scale_ * std::abs(target.height() / source.height())};
  std::optional<ImagePart> small;
  if (state_.smoothing) small = halved({image.texture(), image.stamp(), source}, scale, effects_);
  if (!small) return draw_image(image, source, target);
  paint_image(*std::move(small), target, nullptr);
}

/// `surface` is the one that has the image, if any does.
void Context::paint_image(ImagePart image, Box target, const CanvasSurface* surface) {
  const Box source =
      box_between({image.source.left, image.source.top}, {image.source.right, image.source.bottom});
  target = box_between({target.left, target.top}, {target.right, target.bottom});
  const Affine to_target =
      Affine::shift({target.left, target.top}) *
      Affine::scale(target.width() / source.width(), target.height() / source.height()) *
      Affine::shift({-source.left, -source.top});
  const Box bounds = to_box(image.texture.image->bounds());
  const std::optional<Affine> to_image = to_target.inverse();
  if (!to_image || image.texture.image->bounds().empty() || !overlap(source, bounds)) return;
  if (enclosing(source, bounds) != bounds) {
    target = box_between(
        to_target({std::max(source.left, 0.0), std::max(source.top, 0.0)}),
        to_target({std::min(source.right, bounds.right), std::min(source.bottom, bounds.bottom)}));
  }

  // Browsers put the edges of an upright image on whole pixels, so that tiles show no seams.
  Outline outline = outline_of(target);
  if (std::optional<Box>& box = outline.box; box && box->width() >= 1 && box->height() >= 1) {
    box = {round_half_up(box->left), round_half_up(box->top), round_half_up(box->right),
           round_half_up(box->bottom)};
  }
  paint(outline, {std::move(image.texture), *to_image, image.stamp}, surface);
}

void Context::put_image(Image image, uint64_t stamp, int x, int y) {
  const Box box = (to_box(image.bounds()) + Vec2{1.0 * x, 1.0 * y}) * scale_;
  const Region region(box, surface_.bounds());
  const Affine to_image =
      Affine::shift({-1.0 * x, -1.0 * y}) * Affine::scale(1.0 / scale_, 1.0 / scale_);
  surface_.add({region,
                {Texture{.image = std::make_shared<LazyImage>(std::move(image)), .smooth = false},
                 to_image, stamp},
                255,
                Composite::copy,
                {region.area}});
}

Region Context::Outline::region(Vec2 shift, const Rect& within) const {
  if (arc != nullptr) return Region::of_arc(*arc, rule, shift, within);
  return box ? Region(*box + shift, within) : Region(*lines, rule, shift, within);
}

Context::Outline Context::outline_of(const Box& box) {
  const Affine& transform = state_.transform;
  const Box placed =
      box_between(transform({box.left, box.top}), transform({box.right, box.bottom}));
  if (transform.is_upright() && std::isfinite(placed.width() + placed.height())) return {placed};
  scratch_.clear();
  scratch_.transform = transform;
  scratch_.rect(box);
  return {.lines = &scratch_.lines()};
}

/// Most clips, and many fills, are paths of one upright rectangle.
Context::Outline Context::outline_of(Path& path, FillRule rule) {
  if (const Arc* arc = path.lone_arc()) return {.arc = arc, .rule = rule};
  const Polylines& lines = path.lines();
  const auto& points = lines.points;
  if (points.size() == 5 && lines.contours.front().end == 4) {
    const auto [a, b, c, d] = std::array{points[0].at, points[1].at, points[2].at, points[3].at};
    if (b == Vec2{c.x, a.y} && d == Vec2{a.x, c.y}) return {box_between(a, c)};
  }
  return {.lines = &lines, .rule = rule};
}

void Context::paint(const Outline& outline, Paint paint, const CanvasSurface* source) {
  if (!std::holds_alternative<Color>(paint.source)) {
    const std::optional<Affine> to_user = state_.transform.inverse();
    if (!to_user) return;
    paint.from_pixels = paint.from_pixels * *to_user;
    const auto& [a, b, c, d, e, f] = paint.from_pixels;
    if (!(std::abs(a) + std::abs(b) + std::abs(c) + std::abs(d) + std::abs(e) + std::abs(f) <
          1e100)) {
      return;
    }
    if (auto* texture = std::get_if<Texture>(&paint.source)) texture->smooth = state_.smoothing;
  }
  if (!state_.filter.steps.empty()) return paint_filtered(outline, paint);
  paint_with_shadow(outline, std::move(paint), source);
}

void Context::paint_filtered(const Outline& outline, const Paint& paint) {
  const int reach = std::min(state_.filter.reach(), blur_reach(limits::most_blur));
  const Rect reachable = widened(state_.clip.area, reach);
  const Rect shape = outline.region({}, reachable).area;
  if (shape.empty()) return paint_with_shadow(outline, paint);
  const Rect area = intersection(widened(shape, reach), reachable);
  paint_with_shadow({to_box(area)}, filtered(outline, paint, {}, area, state_.filter));
}

void Context::paint_with_shadow(const Outline& outline, Paint paint, const CanvasSurface* source) {
  if (state_.shadow.shows() && state_.composite != Composite::copy) paint_shadow(outline, paint);
  surface_.add({outline.region({}, state_.clip.area), std::move(paint), state_.alpha,
                state_.composite, state_.clip},
               source);
}

/// The shape is drawn by itself where its shadow falls, and that picture is blurred and coloured.
void Context::paint_shadow(const Outline& outline, const Paint& paint) {
  const Shadow& shadow = state_.shadow;
  const double deviation = std::min(shadow.blur / 2 * scale_, limits::most_blur);
  const int reach = blur_reach(deviation);
  const Vec2 offset =
      Vec2{std::clamp(shadow.offset.x, -1e9, 1e9), std::clamp(shadow.offset.y, -1e9, 1e9)} * scale_;

  const Rect shape = outline.region(offset, widened(state_.clip.area, reach)).area;
  if (shape.empty() || state_.clip.area.empty()) return;
  const Rect area = widened(shape, reach);
  const Filter filter{{Silhouette{premultiplied(shadow.color), deviation}},
                      Stamper{}.add(deviation, shadow.color).stamp};
  surface_.add({Region(to_box(area), state_.clip.area),
                filtered(outline, paint, offset, area, filter), state_.alpha, state_.composite,
                state_.clip});
}

/// A paint that has this area of the surface with nothing but the shape on it, moved by the offset,
/// and filtered.
Paint Context::filtered(const Outline& outline, const Paint& paint, Vec2 offset, const Rect& area,
                        const Filter& filter) {
  const Vec2 corner{1.0 * area.left, 1.0 * area.top};
  const Rect all = Rect::sized(0, 0, area.width(), area.height());
  Mark alone{outline.region(offset - corner, all), paint, 255, Composite::source_over, {all}};
  alone.paint.from_pixels = paint.from_pixels * Affine::shift(corner - offset);
  const uint64_t stamp =
      Stamper{}.add(alone.stamp_of_shape(), paint.stamp, filter.stamp, all.right, all.bottom).stamp;
  auto draw = [alone = std::move(alone), filter, all] {
    Image image(all.width(), all.height());
    for (int y = 0; y < all.height(); y += 64) {
      MarkPainter::local().draw(image, all, alone, Rect::sized(0, y, all.width(), 64));
    }
    filter.apply(image);
    return image;
  };
  const auto* texture = std::get_if<Texture>(&paint.source);
  const size_t burden =
      sizeof(Color) * all.area() + (texture != nullptr ? texture->image->burden() : 0);
  const auto defer = [&] { return std::make_shared<LazyImage>(all, burden, std::move(draw)); };
  return {Texture{effects_.get(stamp, defer)}, Affine::shift(corner * -1), stamp};
}

}  // namespace hazumi
