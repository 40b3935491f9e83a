#include "raster/canvas/surface.hpp"

#include "sim/base/limits.hpp"

namespace hazumi {
namespace {

constexpr size_t most_bytes_waiting = 32 << 20;

/// An image that nothing else holds is kept only for this mark's sake.
size_t bytes_held_by(const Mark& mark) {
  size_t bytes =
      sizeof mark + mark.region.edges.capacity() * sizeof(Region::Edge) + mark.area().height();
  if (mark.clip.levels) bytes += mark.clip.levels->size() / 4;
  if (std::holds_alternative<Gradient>(mark.paint.source)) bytes += 4096;
  if (const auto* texture = std::get_if<Texture>(&mark.paint.source);
      texture != nullptr && texture->image.use_count() <= 2) {
    bytes += texture->image->pixels().size_bytes();
  }
  return bytes;
}

}  // namespace

Surface::Surface(int width, int height) : bounds_{0, 0, width, height} {
  limits::check_image(width, height);
  bands_.resize((height + band_height - 1) / band_height);
  stamps_.resize(bands_.size());
}

Surface::Surface(std::shared_ptr<const Image> pixels, uint64_t stamp)
    : Surface(pixels->width(), pixels->height()) {
  pixels_ = std::move(pixels);
  for (size_t i = 0; i < bands_.size(); ++i) stamps_[i] = bands_[i].drawn = stamp;
}

void Surface::add(Mark mark, MarkPainter& painter) {
  const Rect area = mark.area();
  if (area.empty()) return;
  if (mark.hides(bounds_)) {
    marks_.clear();
    bytes_waiting_ = 0;
  }
  stamp_.reset();
  const uint64_t stamp = mark.stamp();
  for (int i = area.top / band_height; i * band_height < area.bottom; ++i) {
    const Rect band =
        intersection(bounds_, Rect::sized(0, i * band_height, bounds_.right, band_height));
    if (area.width() == band.width() && mark.hides(band)) {
      bands_[i].marks.clear();
      stamps_[i] = 1;
    }
    bands_[i].marks.push_back(marks_.size());
    stamps_[i] = Stamper{stamps_[i]}.add(stamp).stamp;
  }
  bytes_waiting_ += bytes_held_by(mark);
  marks_.push_back(std::move(mark));
  if (bytes_waiting_ > most_bytes_waiting) pixels(painter);
}

Image& Surface::own_pixels() {
  if (pixels_.use_count() > 1) pixels_ = std::make_shared<Image>(*pixels_);
  return const_cast<Image&>(*pixels_);  // none is made const, and nobody else holds this one
}

const std::shared_ptr<const Image>& Surface::pixels(MarkPainter& painter) {
  if (!pixels_) pixels_ = std::make_shared<Image>(bounds_.right, bounds_.bottom);
  if (marks_.empty()) return pixels_;
  for (int i = 0; i < std::ssize(bands_); ++i) {
    Band& band = bands_[i];
    if (std::exchange(band.drawn, stamps_[i]) != stamps_[i]) {
      Image& image = own_pixels();
      for (const uint32_t index : band.marks) {
        painter.draw(image, marks_[index], i * band_height, (i + 1) * band_height);
      }
    }
    band.marks.clear();
  }
  marks_.clear();
  bytes_waiting_ = 0;
  return pixels_;
}

uint64_t Surface::stamp() const {
  if (stamp_) return *stamp_;
  Stamper stamper;
  stamper.add(bounds_.right, bounds_.bottom);
  for (const uint64_t band : stamps_) stamper.add(band);
  return stamp_.emplace(stamper.stamp);
}

}  // namespace hazumi
