#pragma once

#include <optional>

#include "raster/codec/gif_encoder.hpp"
#include "raster/output/film.hpp"
#include "raster/output/gif_clock.hpp"
#include "raster/output/sink.hpp"
#include "sim/base/error.hpp"

namespace hazumi {

/// The first of a GIF's two passes: it counts the colours, so that one palette can serve them all.
class ColorSurvey : public Sink {
 public:
  explicit ColorSurvey(const GifClock& clock) : clock_(clock) {}

  bool wants(int index) const override { return clock_.shows(index); }
  bool keeps_impacts() const override { return true; }

  void prepare(Parcel& parcel, Easel& easel) const override {
    parcel.payload.emplace<Histogram>().add(easel.image(), parcel.changed);
  }

  void append(Parcel& parcel) override {
    histogram_.add(std::any_cast<Histogram&>(parcel.payload));
  }

  void end_of_frames() override { palette_.emplace(histogram_); }

  /// Empty until the last frame has been counted.
  const std::optional<Palette>& palette() const { return palette_; }

 private:
  GifClock clock_;
  Histogram histogram_;
  std::optional<Palette> palette_;
};

class GifSink : public Sink {
 public:
  /// The palette must be made before the first frame comes, and outlive the sink.
  GifSink(const std::string& path, const Film& film, const GifClock& clock, int plays,
          const std::optional<Palette>& palette)
      : file_(path), film_(film), clock_(clock), plays_(plays), palette_(palette) {}

  bool wants(int index) const override { return clock_.shows(index); }
  bool keeps_impacts() const override { return true; }

  void prepare(Parcel& parcel, Easel& easel) const override {
    const Rect& area = parcel.changed;
    auto& indices = parcel.payload.emplace<std::vector<uint8_t>>(area.width() * area.height());
    for (int y = area.top; y < area.bottom; ++y) {
      if (!palette_->map(easel.image().row(y, area), &indices[(y - area.top) * area.width()])) {
        return parcel.payload.reset();  // no harm, if an impact is to take its place
      }
    }
  }

  void append(Parcel& parcel) override {
    if (!parcel.payload.has_value()) {
      throw Error("the game does not repeat itself: played again, it drew other colours",
                  "a GIF takes two plays, and PNG files or an .apng only one");
    }
    if (!encoder_) encoder_.emplace(file_, film_.width, film_.height, *palette_, plays_);
    const auto& indices = std::any_cast<std::vector<uint8_t>&>(parcel.payload);
    encoder_->add(parcel.changed, indices.data(), clock_.delay(parcel.index));
  }

  void end_of_frames() override { encoder_->finish(); }
  std::vector<OutputFile*> files() override { return {&file_}; }

 private:
  OutputFile file_;
  const Film& film_;
  GifClock clock_;
  int plays_;
  const std::optional<Palette>& palette_;
  std::optional<GifEncoder> encoder_;
};

}  // namespace hazumi
