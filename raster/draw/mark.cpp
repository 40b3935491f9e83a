#include "raster/draw/mark.hpp"

#include "raster/draw/blend.hpp"

namespace hazumi {
namespace {

bool is_whole_pixels(const Region& region) {
  const Box area = to_box(region.area);
  return region.edges.empty() && enclosing(region.box, area) == region.box;
}

}  // namespace

uint64_t stamp_of(const Region& region) {
  Stamper stamper;
  const auto& [area, box, edges, rule] = region;
  stamper.add(area.left, area.top, area.right, area.bottom, box.left, box.top, box.right,
              box.bottom, rule);
  for (const auto& [top, bottom, winding] : edges) {
    stamper.add(top.x, top.y, bottom.x, bottom.y, winding);
  }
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

bool Mark::hides(const Rect& block) const {
  if (clip.levels || intersection(area(), block) != block) return false;
  if (composite == Composite::copy) return true;
  if (!region.edges.empty() || enclosing(region.box, to_box(block)) != region.box) return false;
  const Color* color = std::get_if<Color>(&paint.source);
  const bool is_opaque = color != nullptr && color->a == 255 && alpha == 255;
  return is_opaque && (composite == Composite::source_over || composite == Composite::clear);
}

uint64_t Mark::stamp() const {
  Stamper stamper;
  stamper.add(stamp_of(region), paint.stamp, alpha, composite, clip.stamp);
  const auto& [a, b, c, d, e, f] = paint.from_pixels;
  if (const Color* color = std::get_if<Color>(&paint.source)) return stamper.add(*color).stamp;
  if (const Texture* texture = std::get_if<Texture>(&paint.source)) {
    stamper.add(texture->beyond_x, texture->beyond_y, texture->smooth);
  }
  return stamper.add(a, b, c, d, e, f).stamp;
}

void MarkPainter::draw(Image& image, const Mark& mark, int top, int bottom) {
  coverage_.find(mark.region, top, bottom);
  if (!is_unbounded(mark.composite)) {
    for (const CoveredSpan& span : coverage_.spans()) draw_span(image, mark, span);
    return;
  }
  const Rect& area = mark.clip.area;
  auto span = coverage_.spans().begin();
  for (int y = std::max(top, area.top); y < std::min(bottom, area.bottom); ++y) {
    int x = area.left;
    for (; span != coverage_.spans().end() && span->y == y; x = span->x + span->length, ++span) {
      if (span->x > x) draw_span(image, mark, {y, x, span->x - x, -1, 0});
      draw_span(image, mark, *span);
    }
    if (x < area.right) draw_span(image, mark, {y, x, area.right - x, -1, 0});
  }
}

void MarkPainter::draw_span(Image& image, const Mark& mark, const CoveredSpan& span) {
  const std::span<Color> pixels(&image.at(span.x, span.y), span.length);
  const uint8_t* levels = coverage_.levels(span);
  const uint8_t* shares = mark.clip.shares(span.x, span.y);
  const uint8_t level = levels != nullptr ? mark.alpha : multiply(span.level, mark.alpha);
  const Color* solid = std::get_if<Color>(&mark.paint.source);
  if (solid != nullptr && levels == nullptr && shares == nullptr) {
    const Color source = level == 255 ? *solid : scaled(*solid, level);
    if (mark.composite == Composite::source_over) return lay_over(pixels, source);
    if (mark.composite == Composite::clear && source.a == 255) {
      return fill_span(pixels, colors::transparent);
    }
  }

  sources_.resize(std::max(sources_.size(), pixels.size()));
  const std::span<Color> sources(sources_.data(), pixels.size());
  shade(mark.paint, span.x, span.y, sources);
  if (level != 255) scale_span(sources, level);
  if (levels != nullptr) scale_span(sources, levels);
  if (mark.composite == Composite::source_over) {
    if (shares != nullptr) scale_span(sources, shares);
    return lay_over(pixels, sources.data());
  }
  for (size_t i = 0; i < pixels.size(); ++i) {
    pixels[i] =
        composited(mark.composite, sources[i], pixels[i], shares != nullptr ? shares[i] : 255);
  }
}

}  // namespace hazumi
