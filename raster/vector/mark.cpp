#include "raster/vector/mark.hpp"

#include "raster/image/blend.hpp"
#include "raster/vector/upright.hpp"

namespace hazumi {
namespace {

bool is_whole_pixels(const Region& region) {
  return region.is_box() && lies_in(to_box(region.area), region.box);
}

}  // namespace

uint64_t stamp_of(const Region& region) {
  Stamper stamper;
  const auto& [area, box, disc, corners, edges, rule, is_convex] = region;
  stamper.add(area.left, area.top, area.right, area.bottom, box.left, box.top, box.right,
              box.bottom, rule);
  if (disc) {
    const auto& [a, b, c, d, e, f] = disc->from_circle;
    return stamper.add(a, b, c, d, e, f, disc->start, disc->sweep).stamp;
  }
  // Each edge is hashed by itself and the hashes are added, so that the CPU can work on several at
  // once.
  uint64_t sum = 0;
  for (const auto& [top, bottom, winding, slope] : edges) {
    sum += Stamper{std::bit_cast<uint64_t>(top.x) + winding}.add(top.y, bottom.x, bottom.y).stamp;
  }
  for (size_t i = 0; i < corners.size(); ++i) {
    sum += Stamper{std::bit_cast<uint64_t>(corners[i].x) * (2 * i + 1)}.add(corners[i].y).stamp;
  }
  stamper.add(sum);
  return stamper.stamp;
}

ClipMask ClipMask::narrowed(const Region& region, Coverage& coverage) const {
  ClipMask inner{region.area, nullptr, Stamper{}.add(stamp, stamp_of(region)).stamp};
  if (!levels && is_whole_pixels(region)) return inner;
  auto both =
      std::make_shared<std::vector<uint8_t>>(size_t{1} * inner.area.width() * inner.area.height());
  for (int y = inner.area.top; y < inner.area.bottom; y += 64) {
    coverage.find(region, y, y + 64);
    for (const CoveredSpan& span : coverage.spans()) {
      const uint8_t* own = coverage.levels(span);
      const uint8_t* outer = shares(span.x, span.y);
      uint8_t* out =
          &(*both)[(span.y - inner.area.top) * inner.area.width() + span.x - inner.area.left];
      for (int i = 0; i < span.length; ++i) {
        out[i] = multiply(own != nullptr ? own[i] : span.level, outer != nullptr ? outer[i] : 255);
      }
    }
  }
  inner.levels = std::move(both);
  return inner;
}

Rect Mark::hidden() const {
  if (clip.levels) return {};
  if (composite == Composite::copy) return area();
  if (!region.is_box()) return {};
  const Color* color = std::get_if<Color>(&paint.source);
  const Texture* texture = std::get_if<Texture>(&paint.source);
  const bool is_opaque =
      alpha == 255 &&
      (color != nullptr ? color->a == 255 : texture != nullptr && texture->is_opaque);
  const bool replaces = composite == Composite::source_over || composite == Composite::clear;
  if (!is_opaque || !replaces) return {};
  const auto& [left, top, right, bottom] = region.area;
  const Box& box = region.box;
  return intersection(
      region.area, {left + (box.left > left ? 1 : 0), top + (box.top > top ? 1 : 0),
                    right - (box.right < right ? 1 : 0), bottom - (box.bottom < bottom ? 1 : 0)});
}

uint64_t Mark::stamp_of_shape() const {
  Stamper stamper;
  stamper.add(stamp_of(region), alpha, composite, clip.stamp);
  const auto& [a, b, c, d, e, f] = paint.from_pixels;
  if (const Color* color = std::get_if<Color>(&paint.source)) return stamper.add(*color).stamp;
  if (const Texture* texture = std::get_if<Texture>(&paint.source)) {
    stamper.add(texture->beyond_x, texture->beyond_y, texture->smooth);
  }
  return stamper.add(a, b, c, d, e, f).stamp;
}

MarkPainter& MarkPainter::local() {
  thread_local MarkPainter painter;
  return painter;
}

void MarkPainter::draw(Image& image, const Rect& place, const Mark& mark, const Rect& block) {
  const Rect area = intersection(mark.area(), block);
  if (area.empty()) return;
  const Color* color = std::get_if<Color>(&mark.paint.source);
  const bool is_plain =
      mark.composite == Composite::source_over || mark.composite == Composite::clear;
  if (color != nullptr && is_plain && lies_in(area, mark.hidden())) {
    return image.fill(
        Rect::sized(area.left - place.left, area.top - place.top, area.width(), area.height()),
        mark.composite == Composite::clear ? colors::transparent : *color);
  }
  // A texture that is yet to be drawn needs this painter first.
  if (const auto* texture = std::get_if<Texture>(&mark.paint.source)) texture->image->pixels();
  shaded_ = {};
  if (mark.region.is_box() && !is_unbounded(mark.composite) && is_upright(mark.paint, area)) {
    if (mark.composite == Composite::source_over && mark.alpha == 255 && !mark.clip.levels &&
        lies_in(to_box(area), mark.region.box)) {
      return lay_upright(image, place, mark.paint, area);
    }
    shaded_ = area;
    colors_.reshape(area.width(), area.height());
    colors_.fill(colors_.bounds(), colors::transparent);
    lay_upright(colors_, area, mark.paint, area);
  }
  coverage_.find(mark.region, area.top, area.bottom);
  if (!is_unbounded(mark.composite)) {
    for (const CoveredSpan& span : coverage_.spans()) draw_span(image, place, mark, span, area);
    return;
  }
  auto span = coverage_.spans().begin();
  for (int y = area.top; y < area.bottom; ++y) {
    int x = area.left;
    for (; span != coverage_.spans().end() && span->y == y; x = span->x + span->length, ++span) {
      draw_span(image, place, mark, {y, x, span->x - x, -1, 0}, area);
      draw_span(image, place, mark, *span, area);
    }
    draw_span(image, place, mark, {y, x, area.right - x, -1, 0}, area);
  }
}

/// The paint's colours along a span, which the caller may change.
std::span<Color> MarkPainter::colors_of(const Paint& paint, const CoveredSpan& span) {
  if (!shaded_.empty()) {
    return {&colors_.at(span.x - shaded_.left, span.y - shaded_.top), size_t(span.length)};
  }
  if (colors_.width() < span.length) colors_.reshape(span.length, 1);
  const std::span<Color> colors = colors_.pixels().first(span.length);
  shade(paint, span.x, span.y, colors);
  return colors;
}

void MarkPainter::draw_span(Image& image, const Rect& place, const Mark& mark, CoveredSpan span,
                            const Rect& block) {
  const int skipped = std::max(0, block.left - span.x);
  span.length = std::min(span.length, block.right - span.x) - skipped;
  if (span.length <= 0) return;
  span.x += skipped;
  if (span.levels >= 0) span.levels += skipped;

  const std::span<Color> pixels(&image.at(span.x - place.left, span.y - place.top), span.length);
  const uint8_t* levels = coverage_.levels(span);
  const uint8_t* shares = mark.clip.shares(span.x, span.y);
  const uint8_t level = levels != nullptr ? mark.alpha : multiply(span.level, mark.alpha);
  const Color* solid = std::get_if<Color>(&mark.paint.source);
  if (solid != nullptr && shares == nullptr) {
    const Color source = level == 255 ? *solid : scaled(*solid, level);
    if (mark.composite == Composite::source_over) {
      return levels != nullptr ? lay_over(pixels, source, levels) : lay_over(pixels, source);
    }
    if (mark.composite == Composite::clear && source.a == 255 && levels == nullptr) {
      return fill_span(pixels, colors::transparent);
    }
  }

  const std::span<Color> sources = colors_of(mark.paint, span);
  if (level != 255) scale_span(sources, level);
  if (levels != nullptr) scale_span(sources, levels);
  if (mark.composite == Composite::source_over) {
    if (shares != nullptr) scale_span(sources, shares);
    return lay_over(pixels, sources.data());
  }
  if (shares == nullptr) return composite_span(mark.composite, pixels, sources.data());
  for (size_t i = 0; i < pixels.size(); ++i) {
    pixels[i] = composited(mark.composite, sources[i], pixels[i], shares[i]);
  }
}

}  // namespace hazumi
